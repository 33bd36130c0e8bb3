// Check PACK SEEDS: prints what digest.c prints, and holds each object of Mortar.cs against the JSON.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.Json;
using Mortar;

static void Require(bool holds, string claim)
{
    if (!holds)
        throw new InvalidOperationException(claim);
}

static string TextOf(JsonElement owner, string key) => owner.GetProperty(key).GetString() ?? "";

static void Compare(Dungeon dungeon, JsonElement json)
{
    Require(dungeon.Rooms.Select(room => room.Name + room.Kind).SequenceEqual(
        json.GetProperty("rooms").EnumerateArray().Select(room => TextOf(room, "name") + TextOf(room, "kind"))), "rooms");
    Require(dungeon.Doors.Select(door => $"{door.To}{door.Side}{door.Way}{door.Lock.Any()}".ToLower()).SequenceEqual(
        json.GetProperty("doors").EnumerateArray().Select(door =>
            $"{door.GetProperty("to")}{TextOf(door, "side")}{TextOf(door, "way")}{door.GetProperty("lock").ValueKind != JsonValueKind.Null}".ToLower())), "doors");
    Require(dungeon.Objects.Select(thing => $"{thing.Type}{thing.Box.Y} {thing.Properties.Count}").SequenceEqual(
        json.GetProperty("objects").EnumerateArray().Select(thing =>
            $"{TextOf(thing, "type")}{thing.GetProperty("y")} {(thing.TryGetProperty("properties", out var own) ? own.EnumerateObject().Count() : 0)}")), "objects");
    Require(dungeon.CriticalPath.SequenceEqual(json.GetProperty("critical_path").EnumerateArray().Select(room => room.GetInt32())), "path");
    Require(json.GetProperty("map").EnumerateArray().Select((row, y) =>
        row.GetString() == string.Concat(Enumerable.Range(0, dungeon.Width).Select(x => dungeon.KindAt(x, y).Sign))).All(same => same), "map");
    Require(dungeon.Objects.All(thing => thing.Floor == dungeon.Rooms[thing.Room].Floor && (thing.Door < 0 ||
        dungeon.Doors[thing.Door].Side >= Side.Up && dungeon.KindAt(thing.Box.X, thing.Box.Y, thing.Floor).Passable)), "floors");
    Require(dungeon.Doors.SelectMany(door => door.Lock).All(name => dungeon.Keys.Any(key => key.Name == name)), "keys");
}

byte[] bytes = File.ReadAllBytes(args[0]);
try
{
    new Pack(bytes[..^1]).Dispose();
    Require(false, "a damaged pack is refused");
}
catch (MortarException error)
{
    Require(error.Message.Contains("damaged"), error.Message);
}

using var pack = new Pack(bytes, withFloors: true);
Require(pack.Sheets.All(name => File.Exists(Path.Join(Path.GetDirectoryName(args[0]), name))), "sheets");
var lines = Enumerable.Range(0, int.Parse(args[1])).AsParallel().AsOrdered().Select(index =>
{
    uint seed = unchecked((uint)index * 2654435761);
    Dungeon dungeon = pack.Generate(seed);
    string json = pack.GenerateJson(seed);
    Compare(dungeon, JsonDocument.Parse(json).RootElement);
    uint digest = Encoding.UTF8.GetBytes(json)
        .Concat(dungeon.Floors.SelectMany(floor => floor.Layers).SelectMany(layer => MemoryMarshal.AsBytes(layer.Tiles.ToArray().AsSpan()).ToArray()))
        .Aggregate(2166136261, (sum, next) => unchecked((sum ^ next) * 16777619));
    return $"{seed} {digest:x8}";
});
foreach (string line in lines)
    Console.WriteLine(line);
