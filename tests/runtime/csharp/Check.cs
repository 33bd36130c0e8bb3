// Check PACK SEEDS: prints what digest.c prints, tries the rest of the binding, and plays dungeons to their exits.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using Mortar;

static partial class Check
{
    static void Require(bool holds, string claim)
    {
        if (!holds)
            throw new InvalidOperationException(claim);
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try { action(); }
        catch (T exception) { return exception; }
        throw new InvalidOperationException($"No {typeof(T)} was thrown.");
    }

    static uint Digest(uint digest, IEnumerable<byte> bytes) => bytes.Aggregate(digest, (sum, next) => unchecked((sum ^ next) * 16777619));

    /// <summary>Floods the tiles again whenever a key is found or a door is opened. One-way doors are not minded.</summary>
    static void Play(Dungeon dungeon)
    {
        var held = new List<string>();
        var (opened, taken) = (new HashSet<int>(), new HashSet<DungeonObject>());
        DungeonObject start = dungeon.Objects.First(thing => thing.Type == "player");
        var reached = new HashSet<(int X, int Y, int Floor)> { (start.Box.X, start.Box.Y, start.Floor) };
        for (int deeds = -1; deeds < (deeds = opened.Count + taken.Count);)
        {
            for (var front = new Queue<(int X, int Y, int Floor)>(reached); front.Count > 0;)
            {
                var (x, y, floor) = front.Dequeue();
                var near = new List<(int X, int Y, int Floor)> { (x - 1, y, floor), (x + 1, y, floor), (x, y - 1, floor), (x, y + 1, floor) };
                if (dungeon.DoorAt(x, y, floor) is int stairs && stairs >= 0 && dungeon.Doors[stairs] is { Side: >= Side.Up } door)
                    near.Add((x, y, dungeon.Rooms[door.From].Floor + dungeon.Rooms[door.To].Floor - floor));
                foreach (var next in near.Where(place => dungeon.KindAt(place.X, place.Y, place.Floor).Passable))
                {
                    IReadOnlyList<string> keys = dungeon.LockAt(next.X, next.Y, next.Floor);
                    int barred = keys.Count == 0 ? -1 : dungeon.DoorAt(next.X, next.Y, next.Floor);
                    if (barred >= 0 && keys.All(key => keys.Count(key.Equals) <= held.Count(key.Equals)) && opened.Add(barred))
                        keys.Where(name => dungeon.Keys.Single(key => key.Name == name).Spent).ToList().ForEach(name => held.Remove(name));
                    if ((barred < 0 || opened.Contains(barred)) && reached.Add(next))
                        front.Enqueue(next);
                }
            }
            foreach (DungeonObject thing in dungeon.Objects.Where(thing => reached.Contains((thing.Box.X, thing.Box.Y, thing.Floor))))
                if (taken.Add(thing) && thing.Type == "key")
                    held.Add(thing.Name);
        }
        DungeonObject exit = taken.First(thing => thing.Type == "exit");
        Require(dungeon.RoomAt(exit.Box.X, exit.Box.Y, exit.Floor) == exit.Room && dungeon.Rooms[exit.Room].Progress == 1, "the exit's room");
    }

    static void TryTheRest(byte[] bytes, Pack pack)
    {
        Require(Thrown<MortarException>(() => new Pack(bytes.SkipLast(1).ToArray())).Status == Status.Damaged && Pack.Interface >= 2, "a damaged pack");
        Require(Thrown<MortarException>(() => pack.With("nothing", 1)).Status == Status.BadArgument, "a wrong parameter");
        Thrown<OperationCanceledException>(() => pack.Generate(1, cancellation: new CancellationToken(true)));
        for (uint seed = 0; seed < 20; ++seed)
            if (pack.Generate(seed).Attempt > 0)
                Thrown<FormatException>(() => pack.Generate(seed, keepGoing: _ => throw new FormatException()));
        Require(pack.Parameters.All(some => pack.With(some.Name, some.Value).Fingerprint == pack.Fingerprint), "parameters");
        Require(pack.Looks.All(look => pack.WithLook(look.Tileset, look.Palette).Generate(1).Palette == look.Palette), "looks");

        long before = GC.GetAllocatedBytesForCurrentThread();
        Dungeon dungeon = pack.Generate(1);
        long sum = 0;
        foreach (Layer layer in dungeon.Layers)
            foreach (Tile tile in layer.Tiles)
                sum += tile.Source.Width;
        long forTiles = GC.GetAllocatedBytesForCurrentThread() - before;
        sum += dungeon.Rooms.Count + dungeon.Doors.Count + dungeon.Objects.Count;
        Console.Error.WriteLine($"{forTiles / 1000} kB allocated with its tiles, {(GC.GetAllocatedBytesForCurrentThread() - before) / 1000} kB with all.");
        NativeList<Tile> tiles = dungeon.Layers.First(layer => layer.Tiles.Count > 0).Tiles;
        dungeon.Dispose();
        Thrown<ObjectDisposedException>(() => sum += tiles[0].X);
    }

    static void Main(string[] arguments)
    {
        byte[] bytes = File.ReadAllBytes(arguments[0]);
        using var pack = new Pack(bytes, withFloors: true);
        TryTheRest(bytes, pack);
        TryEngine(arguments[0]);
        var lines = Enumerable.Range(0, int.Parse(arguments[1])).AsParallel().AsOrdered().Select(index =>
        {
            uint seed = unchecked((uint)index * 2654435761);
            using Dungeon dungeon = pack.Generate(seed);
            uint digest = Digest(2166136261, Encoding.UTF8.GetBytes(dungeon.ToJson()).Concat(
                dungeon.Floors.SelectMany(floor => floor.Layers).SelectMany(layer => MemoryMarshal.AsBytes(layer.Tiles.ToArray().AsSpan()).ToArray())));
            if (index < 3)
            {
                using Dungeon loaded = pack.Load(dungeon.Save());
                digest = Digest(digest, dungeon.Save().Concat(Encoding.UTF8.GetBytes(loaded.ToTiled())));
                Play(loaded);
            }
            return $"{seed} {digest:x8}";
        });
        foreach (string line in lines)
            Console.WriteLine(line);
        Console.WriteLine($"{pack.Fingerprint:x16} {Pack.SeedFrom("Grüße")}");
    }
}
