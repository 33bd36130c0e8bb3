// What a dungeon is drawn with. mortar.h says what each field means.
#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Mortar
{
    /// <summary>A tile's axes are swapped first, and then it is flipped.</summary>
    [Flags]
    public enum Flips { None = 0, Across = 1, Down = 2, Diagonal = 4 }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Box
    {
        public readonly int X, Y, Width, Height;

        internal Box(IntPtr at) => (X, Y, Width, Height) = (Native.Word(at, 0), Native.Word(at, 1), Native.Word(at, 2), Native.Word(at, 3));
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

        // Word by word, since Mono allocates in Marshal.PtrToStructure.
        internal Tile(IntPtr at)
        {
            (X, Y, Sheet, Source) = (Native.Word(at, 0), Native.Word(at, 1), Native.Word(at, 2), new Box(at + 3 * sizeof(int)));
            (Flips, Opacity, Room) = ((Flips)Native.Word(at, 7), Native.Real(at, 8), Native.Word(at, 9));
        }
    }

    /// <summary>A place in Dungeon.TileTypes or -1, and the pixels that a tile is drawn into.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TileDetails
    {
        public readonly int Type, Width, Height;

        internal TileDetails(IntPtr at) => (Type, Width, Height) = (Native.Word(at, 0), Native.Word(at, 1), Native.Word(at, 2));
    }

    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Frame
    {
        public readonly int Sheet;
        public readonly Box Source;
        public readonly int Milliseconds;

        internal Frame(IntPtr at) => (Sheet, Source, Milliseconds) = (Native.Word(at, 0), new Box(at + sizeof(int)), Native.Word(at, 5));
    }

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
            Shapes = Array.ConvertAll(Native.Copy(tile.Shapes, tile.ShapeCount, IntPtr.Size, Marshal.ReadIntPtr),
                                      shape => new DungeonObject(Marshal.PtrToStructure<Native.Object>(shape)));
            Frames = Native.Copy(tile.Frames, tile.FrameCount, Marshal.SizeOf<Frame>(), at => new Frame(at));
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
            Values = Native.Copy(layer.Values, layer.Columns * layer.Rows, sizeof(ushort), at => (ushort)Marshal.ReadInt16(at));
            (Properties, References) = (Native.Values(layer.Properties), Native.References(layer.Properties));
        }
    }

    public sealed class Layer
    {
        public string Name { get; }
        public bool Visible { get; }
        public float Opacity { get; }
        public bool HoldsLocks { get; }
        /// <summary>In the order of drawing.</summary>
        public NativeList<Tile> Tiles { get; }

        /// <summary>One for each tile.</summary>
        public NativeList<TileDetails> Details { get; }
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

        internal Layer(Native.Layer layer, SafeHandle dungeon)
        {
            (Name, Visible, Opacity) = (Native.Text(layer.Name), layer.Visible != 0, layer.Opacity);
            HoldsLocks = layer.HoldsLocks != 0;
            Overhead = layer.Overhead != 0;
            Tiles = new NativeList<Tile>(dungeon, layer.Tiles, layer.TileCount, at => new Tile(at));
            Details = new NativeList<TileDetails>(dungeon, layer.Details, layer.TileCount, at => new TileDetails(at));
            (Tint, Parallax, TopDown) = (layer.Tint, (layer.ParallaxX, layer.ParallaxY), layer.TopDown != 0);
            (Properties, ValueNames) = (Native.Values(layer.Properties), Native.Values(layer.ValueNames));
        }
    }
}
