// Mortar's generator for C#, over libmortar. mortar.h says what each field means.
#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Mortar
{
    /// <summary>Its message is the one that the command line would give.</summary>
    public sealed class MortarException : Exception
    {
        public MortarException(string message) : base(message) { }
    }

    /// <summary>A door whose side is up or down is stairs.</summary>
    public enum Side { Top, Right, Bottom, Left, Up, Down }

    /// <summary>A shortcut is forward until it has been passed once.</summary>
    public enum Way { Both, Forward, Shortcut }

    /// <summary>A tile's axes are swapped first, and then it is flipped.</summary>
    [Flags]
    public enum Flips { None = 0, Across = 1, Down = 2, Diagonal = 4 }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Box
    {
        public readonly int X, Y, Width, Height;
    }

    /// <summary>A part of one of the pack's sheets to draw, in pixels.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Tile
    {
        public readonly int X, Y, Sheet;
        public readonly Box Source;
        public readonly Flips Flips;
        public readonly float Opacity;
        public readonly int Room;
    }

    /// <summary>A place in Dungeon.TileTypes or -1, and the pixels that a tile is drawn into.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TileDetails
    {
        public readonly int Type, Width, Height;
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Frame
    {
        public readonly int Sheet;
        public readonly Box Source;
        public readonly int Milliseconds;
    }

    public enum Shape { Box, Ellipse, Polygon, Line, Label }

    /// <summary>What a designer has written on a tile.</summary>
    public sealed class TileType
    {
        public string Tileset { get; }
        public int Id { get; }
        public string Type { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
        public IReadOnlyList<DungeonObject> Shapes { get; }
        public IReadOnlyList<Frame> Frames { get; }

        internal TileType(Native.TileType tile)
        {
            (Tileset, Id, Type, Properties) = (Native.Text(tile.Tileset), tile.Id, Native.Text(tile.Type), Native.Values(tile.Properties));
            Shapes = Array.ConvertAll(Native.Copy<IntPtr>(tile.Shapes, tile.ShapeCount),
                                      shape => new DungeonObject(Marshal.PtrToStructure<Native.Object>(shape)));
            Frames = Native.Copy<Frame>(tile.Frames, tile.FrameCount);
        }
    }

    /// <summary>What one prefab has on a layer, beside its tiles and objects.</summary>
    public sealed class RoomLayer
    {
        public (int X, int Y, int CellSize, int Columns, int Rows) Grid { get; }
        public IReadOnlyList<ushort> Values { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
        public IReadOnlyDictionary<string, (int Object, int Door)> References { get; }

        internal RoomLayer(Native.RoomLayer layer)
        {
            Grid = (layer.X, layer.Y, layer.CellSize, layer.Columns, layer.Rows);
            Values = Native.Copy<ushort>(layer.Values, layer.Columns * layer.Rows);
            (Properties, References) = (Native.Values(layer.Properties), Native.References(layer.Properties));
        }
    }

    /// <summary>What a place on the map is, whatever it looks like.</summary>
    public sealed class TileKind
    {
        public char Sign { get; }
        public string Name { get; }
        public bool Passable { get; }
        public bool Hazard { get; }

        internal TileKind(Native.Kind kind) =>
            (Sign, Name, Passable, Hazard) = ((char)kind.Sign, Native.Text(kind.Name), kind.Passable != 0, kind.Hazard != 0);
    }

    public sealed class Room
    {
        public Box Box { get; }
        public int Floor { get; }
        public int Depth { get; }
        public bool Mirrored { get; }
        public int Turns { get; }
        public string Name { get; }
        public string Kind { get; }
        public string Drawing { get; }
        public IReadOnlyList<string> Gives { get; }
        public IReadOnlyList<string> Tags { get; }
        /// <summary>Each value is a string, a double or a bool. A list or an object is its JSON.</summary>
        public IReadOnlyDictionary<string, object> Properties { get; }

        /// <summary>By the path of a property, such as "wire/to": a place in Objects or in Doors, and -1 for the other.</summary>
        public IReadOnlyDictionary<string, (int Object, int Door)> References { get; }

        internal Room(Native.Room room)
        {
            (Floor, References) = (room.Floor, Native.References(room.Properties));
            (Box, Depth, Mirrored, Turns) = (room.Box, room.Depth, room.Mirrored != 0, room.Turns);
            (Name, Kind, Drawing) = (Native.Text(room.Name), Native.Text(room.Kind), Native.Text(room.Drawing));
            (Gives, Tags, Properties) = (Native.Names(room.Gives), Native.Names(room.Tags), Native.Values(room.Properties));
        }
    }

    public sealed class Door
    {
        public Box Box { get; }
        /// <summary>That of From.</summary>
        public int Floor { get; }
        public int From { get; }
        public int To { get; }
        public Side Side { get; }
        public Way Way { get; }
        public string Label { get; }
        /// <summary>The ability that the fillers before it take, or empty. It does not lock the door.</summary>
        public string Gate { get; }
        /// <summary>Mortar's own picture of its lock, for each tile of its box; null if it needs none.</summary>
        public Tile? Sprite { get; }
        public IReadOnlyList<string> Lock { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }

        internal Door(Native.Door door)
        {
            (Box, From, To, Side, Way) = (door.Box, door.From, door.To, door.Side, door.Way);
            (Label, Lock, Properties) = (Native.Text(door.Label), Native.Names(door.Lock), Native.Values(door.Properties));
            (Gate, Floor) = (Native.Text(door.Gate), door.Floor);
            Sprite = door.Sprite == IntPtr.Zero ? (Tile?)null : Marshal.PtrToStructure<Tile>(door.Sprite);
        }
    }

    public sealed class Key
    {
        public string Name { get; }
        public bool Spent { get; }
        /// <summary>Whether the game must hand it over as soon as the player enters its room.</summary>
        public bool TakenOnEntering { get; }

        internal Key(Native.Key key) => (Name, Spent, TakenOnEntering) = (Native.Text(key.Name), key.Spent != 0, key.TakenOnEntering != 0);
    }

    public sealed class DungeonObject
    {
        public Box Box { get; }
        public int Room { get; }
        public (float X, float Y, float Width, float Height) Pixels { get; }
        public float Rotation { get; }
        public string Type { get; }
        public string Name { get; }
        public string Layer { get; }
        public Tile? Sprite { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }

        public IReadOnlyDictionary<string, (int Object, int Door)> References { get; }
        public string Id { get; }
        public Shape Shape { get; }
        /// <summary>An x and a y for each corner.</summary>
        public IReadOnlyList<float> Points { get; }
        public bool Visible { get; }
        public float Opacity { get; }
        public (float Width, float Height) SpriteSize { get; }
        public int TileType { get; }
        public int Floor { get; }
        /// <summary>Of an end of stairs, its place in Doors; otherwise -1.</summary>
        public int Door { get; }

        internal DungeonObject(Native.Object thing)
        {
            (Id, Shape, Points) = (Native.Text(thing.Id), thing.Shape, Native.Copy<float>(thing.Points, 2 * thing.PointCount));
            (Visible, Opacity, TileType) = (thing.Visible != 0, thing.Opacity, thing.TileType);
            (SpriteSize, References) = ((thing.SpriteWidth, thing.SpriteHeight), Native.References(thing.Properties));
            (Box, Room, Rotation, Floor, Door) = (thing.Box, thing.Room, thing.Rotation, thing.Floor, thing.Door);
            Pixels = (thing.X, thing.Y, thing.Width, thing.Height);
            (Type, Name, Layer) = (Native.Text(thing.Type), Native.Text(thing.Name), Native.Text(thing.Layer));
            Sprite = thing.Sprite == IntPtr.Zero ? (Tile?)null : Marshal.PtrToStructure<Tile>(thing.Sprite);
            Properties = Native.Values(thing.Properties);
        }
    }

    public sealed class Layer
    {
        public string Name { get; }
        public bool Visible { get; }
        public float Opacity { get; }
        public bool HoldsLocks { get; }
        public IReadOnlyList<Tile> Tiles { get; }

        /// <summary>One for each tile.</summary>
        public IReadOnlyList<TileDetails> Details { get; }
        public uint Tint { get; }
        public (float X, float Y) Parallax { get; }
        public bool TopDown { get; }
        /// <summary>Whether it is drawn over the objects and the player.</summary>
        public bool Overhead { get; }
        public IReadOnlyDictionary<string, object> Properties { get; }
        public IReadOnlyDictionary<string, object> ValueNames { get; }
        /// <summary>By the index of each room that has this layer.</summary>
        public IReadOnlyDictionary<int, RoomLayer> Rooms => rooms;
        internal readonly Dictionary<int, RoomLayer> rooms = new Dictionary<int, RoomLayer>();

        internal Layer(Native.Layer layer)
        {
            (Name, Visible, Opacity) = (Native.Text(layer.Name), layer.Visible != 0, layer.Opacity);
            HoldsLocks = layer.HoldsLocks != 0;
            Overhead = layer.Overhead != 0;
            Tiles = Native.Copy<Tile>(layer.Tiles, layer.TileCount);
            Details = Native.Copy<TileDetails>(layer.Details, layer.TileCount);
            (Tint, Parallax, TopDown) = (layer.Tint, (layer.ParallaxX, layer.ParallaxY), layer.TopDown != 0);
            (Properties, ValueNames) = (Native.Values(layer.Properties), Native.Values(layer.ValueNames));
        }
    }

    public sealed class Floor
    {
        public int Number { get; }
        public string Name { get; }
        public string Palette { get; }
        public string Tileset { get; }
        public IReadOnlyList<Layer> Layers { get; }

        internal readonly byte[] map;

        internal Floor(IntPtr dungeon, Native.Info info, int number, IReadOnlyList<Room> rooms)
        {
            Native.Floor floor = Marshal.PtrToStructure<Native.Floor>(Native.mortar_floor_of(dungeon, number));
            (Number, Name, Palette, Tileset) = (number, Native.Text(floor.Name), Native.Text(floor.Palette), Native.Text(floor.Tileset));
            map = new byte[info.Width * info.Height];
            Marshal.Copy(floor.Map, map, 0, map.Length);
            Layers = Native.All(dungeon, (_, index) => Native.mortar_floor_layer_at(dungeon, number, index), (Native.Layer layer) => new Layer(layer));
            if (Layers.Count != info.LayerCount)
                throw new OutOfMemoryException();
            for (int room = 0; room < rooms.Count; ++room)
                for (int layer = 0; layer < Layers.Count && rooms[room].Floor == number; ++layer)
                    if (Native.mortar_room_layer_at(dungeon, room, layer) is IntPtr part && part != IntPtr.Zero)
                        Layers[layer].rooms[room] = new RoomLayer(Marshal.PtrToStructure<Native.RoomLayer>(part));
        }
    }

    /// <summary>Plain data, which holds nothing of the library's.</summary>
    public sealed class Dungeon
    {
        public uint Seed { get; }
        public int Attempt { get; }
        public int Width { get; }
        public int Height { get; }
        public int TileSize { get; }
        public string Recipe { get; }
        public string Palette { get; }
        public string Tileset { get; }
        public IReadOnlyList<int> CriticalPath { get; }
        public IReadOnlyList<TileKind> Kinds { get; }
        public IReadOnlyList<Room> Rooms { get; }
        public IReadOnlyList<Door> Doors { get; }
        public IReadOnlyList<Key> Keys { get; }
        public IReadOnlyList<DungeonObject> Objects { get; }
        /// <summary>Those of floor 0.</summary>
        public IReadOnlyList<Layer> Layers => FloorOf(0).Layers;
        /// <summary>From the lowest up.</summary>
        public IReadOnlyList<Floor> Floors { get; }
        public IReadOnlyList<TileType> TileTypes { get; }

        public Floor FloorOf(int number) => Floors[number - Floors[0].Number];

        /// <summary>Off the map it is what lies outside the rooms.</summary>
        public TileKind KindAt(int x, int y, int floor = 0) =>
            Kinds[x < 0 || y < 0 || x >= Width || y >= Height ? 0 : FloorOf(floor).map[y * Width + x]];

        internal Dungeon(IntPtr dungeon)
        {
            Native.Info info = Marshal.PtrToStructure<Native.Info>(Native.mortar_info_of(dungeon));
            (Seed, Attempt, Width, Height, TileSize) = (info.Seed, info.Attempt, info.Width, info.Height, info.TileSize);
            (Recipe, Palette, Tileset) = (Native.Text(info.Recipe), Native.Text(info.Palette), Native.Text(info.Tileset));
            CriticalPath = Native.Copy<int>(info.CriticalPath, info.CriticalPathLength);
            Kinds = Native.All(dungeon, Native.mortar_kind_at, (Native.Kind kind) => new TileKind(kind));
            Rooms = Native.All(dungeon, Native.mortar_room_at, (Native.Room room) => new Room(room));
            Doors = Native.All(dungeon, Native.mortar_door_at, (Native.Door door) => new Door(door));
            Keys = Native.All(dungeon, Native.mortar_key_at, (Native.Key key) => new Key(key));
            Objects = Native.All(dungeon, Native.mortar_object_at, (Native.Object thing) => new DungeonObject(thing));
            TileTypes = Native.All(dungeon, Native.mortar_tile_type_at, (Native.TileType tile) => new TileType(tile));
            var floors = new List<Floor>();
            while (floors.Count < info.FloorCount)
                floors.Add(new Floor(dungeon, info, info.LowestFloor + floors.Count, Rooms));
            Floors = floors;
        }
    }

    /// <summary>What `mortar pack` has written. Any number of threads may generate from one.</summary>
    public sealed class Pack : IDisposable
    {
        private readonly Native.PackHandle handle;

        public static string Version => Native.Text(Native.mortar_version());

        /// <summary>The names of the image files beside the pack.</summary>
        public IReadOnlyList<string> Sheets { get; }

        /// <summary>A pack whose dungeons may have several floors is refused, unless the game says that it minds them.</summary>
        public Pack(byte[] bytes, bool withFloors = false)
        {
            var size = (UIntPtr)bytes.Length;
            handle = withFloors ? Native.mortar_open_with_floors(bytes, size, out IntPtr error) : Native.mortar_open(bytes, size, out error);
            if (handle.IsInvalid)
                throw Native.Failure(error);
            var sheets = new List<string>();
            for (IntPtr name; (name = Native.mortar_sheet_name(handle, sheets.Count)) != IntPtr.Zero;)
                sheets.Add(Native.Text(name));
            Sheets = sheets;
        }

        /// <summary>With 0, it makes as many attempts as the pack says.</summary>
        public Dungeon Generate(uint seed, int maxAttempts = 0) => Use(seed, maxAttempts, dungeon => new Dungeon(dungeon));

        public string GenerateJson(uint seed, int maxAttempts = 0) => Use(seed, maxAttempts, dungeon =>
            Marshal.PtrToStringUTF8(Native.mortar_json(dungeon)) ?? throw new OutOfMemoryException());

        public void Dispose() => handle.Dispose();

        private T Use<T>(uint seed, int maxAttempts, Func<IntPtr, T> read)
        {
            var options = new Native.Options { Size = (uint)Marshal.SizeOf<Native.Options>(), MaxAttempts = maxAttempts };
            IntPtr dungeon = Native.mortar_generate_with(handle, seed, ref options, out IntPtr error);
            if (dungeon == IntPtr.Zero)
                throw Native.Failure(error);
            try { return read(dungeon); }
            finally { Native.mortar_free_dungeon(dungeon); }
        }
    }

#pragma warning disable CS0649 // The library fills these structs in.
    internal static class Native
    {
        internal struct Options { public uint Size; public int MaxAttempts; public IntPtr KeepGoing, Context; }

        internal struct Info
        {
            public uint Size, Seed;
            public int Attempt, Width, Height, TileSize;
            public int RoomCount, DoorCount, ObjectCount, LayerCount, KindCount, KeyCount, CriticalPathLength;
            public IntPtr CriticalPath, Map, Recipe, Palette, Tileset;
            public int FloorCount, LowestFloor;
        }

        internal struct Floor { public uint Size; public int Number; public IntPtr Name, Map, Palette, Tileset; }

        internal struct Kind { public uint Size; public int Sign, Passable, Hazard; public IntPtr Name; }

        internal struct Room
        {
            public uint Size;
            public Box Box;
            public int Depth, Mirrored, Turns;
            public IntPtr Name, Kind, Drawing, Gives, Tags, Properties;
            public int Floor;
        }

        internal struct Door
        {
            public uint Size;
            public Box Box;
            public int From, To;
            public Side Side;
            public Way Way;
            public IntPtr Label, Lock, Properties, Gate;
            public int Floor;
            public IntPtr Sprite;
        }

        internal struct Key { public uint Size; public int Spent; public IntPtr Name; public int TakenOnEntering; }

        internal struct Object
        {
            public uint Size;
            public Box Box;
            public int Room;
            public float X, Y, Width, Height, Rotation;
            public IntPtr Type, Name, Layer, Sprite, Properties, Id, Points;
            public int PointCount;
            public Shape Shape;
            public int Visible;
            public float Opacity, SpriteWidth, SpriteHeight;
            public int TileType, Floor, Door;
        }

        internal struct Layer
        {
            public uint Size;
            public int Visible;
            public float Opacity;
            public int HoldsLocks, TileCount;
            public IntPtr Tiles, Name, Details, Properties, ValueNames;
            public uint Tint;
            public float ParallaxX, ParallaxY;
            public int TopDown, Overhead;
        }

        internal struct RoomLayer { public uint Size; public int X, Y, CellSize, Columns, Rows; public IntPtr Values, Properties; }

        internal struct TileType
        {
            public uint Size;
            public int Id, ShapeCount, FrameCount;
            public IntPtr Tileset, Type, Properties, Shapes, Frames;
        }

        private enum PropertyType { Text, Number, Flag }

        private struct Property
        {
            public uint Size;
            public PropertyType Type;
            public double Number;
            public IntPtr Name, Text, Members;
            public int Object, Door;
        }

        internal sealed class PackHandle : SafeHandle
        {
            public PackHandle() : base(IntPtr.Zero, true) { }
            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                mortar_close(handle);
                return true;
            }
        }

        internal static string Text(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

        internal static List<string> Names(IntPtr list)
        {
            var names = new List<string>();
            for (IntPtr name; (name = Marshal.ReadIntPtr(list, names.Count * IntPtr.Size)) != IntPtr.Zero;)
                names.Add(Text(name));
            return names;
        }

        internal static Dictionary<string, object> Values(IntPtr properties)
        {
            var values = new Dictionary<string, object>();
            foreach (Property property in All(properties, mortar_property_at, (Property each) => each))
                values[Text(property.Name)] = property.Type switch
                {
                    PropertyType.Number => property.Number,
                    PropertyType.Flag => property.Number != 0,
                    _ => Text(property.Text),
                };
            return values;
        }

        internal static Dictionary<string, (int Object, int Door)> References(IntPtr properties)
        {
            var found = new Dictionary<string, (int Object, int Door)>();
            foreach (Property property in All(properties, mortar_property_at, (Property each) => each))
            {
                if (property.Object >= 0 || property.Door >= 0)
                    found[Text(property.Name)] = (property.Object, property.Door);
                foreach (var member in References(property.Members))
                    found[Text(property.Name) + "/" + member.Key] = member.Value;
            }
            return found;
        }

        internal static T[] Copy<T>(IntPtr first, int count) where T : struct
        {
            var bytes = new byte[first == IntPtr.Zero ? 0 : count * Marshal.SizeOf<T>()];
            if (bytes.Length > 0)
                Marshal.Copy(first, bytes, 0, bytes.Length);
            return MemoryMarshal.Cast<byte, T>(bytes.AsSpan()).ToArray();
        }

        internal static List<T> All<TNative, T>(IntPtr owner, Func<IntPtr, int, IntPtr> itemAt, Func<TNative, T> copy)
            where TNative : struct
        {
            var items = new List<T>();
            for (IntPtr item; (item = itemAt(owner, items.Count)) != IntPtr.Zero;)
                items.Add(copy(Marshal.PtrToStructure<TNative>(item)));
            return items;
        }

        internal static MortarException Failure(IntPtr error)
        {
            var failure = new MortarException(Text(error));
            mortar_free_text(error);
            return failure;
        }

        private const string Library = "mortar";
        private const CallingConvention C = CallingConvention.Cdecl;

        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_version();
        [DllImport(Library, CallingConvention = C)]
        internal static extern PackHandle mortar_open(byte[] bytes, UIntPtr size, out IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        internal static extern PackHandle mortar_open_with_floors(byte[] bytes, UIntPtr size, out IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void mortar_close(IntPtr pack);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_sheet_name(PackHandle pack, int sheet);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_generate_with(PackHandle pack, uint seed, ref Options options, out IntPtr error);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void mortar_free_dungeon(IntPtr dungeon);
        [DllImport(Library, CallingConvention = C)]
        internal static extern void mortar_free_text(IntPtr text);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_json(IntPtr dungeon);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_info_of(IntPtr dungeon);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_kind_at(IntPtr dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_room_at(IntPtr dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_door_at(IntPtr dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_key_at(IntPtr dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_object_at(IntPtr dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_floor_of(IntPtr dungeon, int floor);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_floor_layer_at(IntPtr dungeon, int floor, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_room_layer_at(IntPtr dungeon, int room, int layer);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_tile_type_at(IntPtr dungeon, int index);
        [DllImport(Library, CallingConvention = C)]
        internal static extern IntPtr mortar_property_at(IntPtr properties, int index);
    }
}
