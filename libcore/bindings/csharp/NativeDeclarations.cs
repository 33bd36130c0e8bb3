// The structs and calls of mortar.h.
#nullable enable

using System;
using System.Runtime.InteropServices;

namespace Mortar
{
#pragma warning disable CS0649 // The library fills these structs in.
    internal static partial class Native
    {
#if (MORTAR_STATIC || UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL) && !UNITY_EDITOR
        // The static library is linked into the game itself.
        internal const string Library = "__Internal";
#else
        internal const string Library = "mortar";
#endif
        private const CallingConvention C = CallingConvention.Cdecl;

        internal struct Options { public uint Size; public int MaxAttempts; public IntPtr KeepGoing, Context, IsCancelled; }

        internal struct Parameter { public uint Size; public int Min, Max; public IntPtr Name, Value, Choices; }

        internal struct Look { public uint Size; public int Sheet; public IntPtr Tileset, Palette; }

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
            public int Floor, NamedDepth;
            public float Progress;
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

        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_version();
        [DllImport(Library, CallingConvention = C)] internal static extern int mortar_interface();
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_open(byte[] bytes, UIntPtr size, out IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_open_with_floors(byte[] bytes, UIntPtr size, out IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern void mortar_close(IntPtr pack);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_sheet_name(PackHandle pack, int sheet);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_with(PackHandle pack, byte[] parameter, byte[] value, out IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_parameter_at(PackHandle pack, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_with_look(PackHandle pack, byte[] tileset, byte[] palette, out IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_look_at(PackHandle pack, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern ulong mortar_fingerprint(PackHandle pack);
        [DllImport(Library, CallingConvention = C)] internal static extern uint mortar_seed_from(byte[] text);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_generate_with(PackHandle pack, uint seed, ref Options options, out IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_save(DungeonHandle dungeon, out UIntPtr size);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_load(PackHandle pack, byte[] bytes, UIntPtr size, out IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern void mortar_free_dungeon(IntPtr dungeon);
        [DllImport(Library, CallingConvention = C)] internal static extern Status mortar_status_of(IntPtr error);
        [DllImport(Library, CallingConvention = C)] internal static extern void mortar_free_text(IntPtr text);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_info_of(DungeonHandle dungeon);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_kind_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_room_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_door_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_key_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_object_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_tile_type_at(DungeonHandle dungeon, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_floor_of(DungeonHandle dungeon, int floor);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_floor_layer_at(DungeonHandle dungeon, int floor, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_room_layer_at(DungeonHandle dungeon, int room, int layer);
        [DllImport(Library, CallingConvention = C)] internal static extern int mortar_find_room(DungeonHandle dungeon, int floor, int x, int y);
        [DllImport(Library, CallingConvention = C)] internal static extern int mortar_find_door(DungeonHandle dungeon, int floor, int x, int y);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_property_at(IntPtr properties, int index);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_json(DungeonHandle dungeon);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr mortar_tiled(DungeonHandle dungeon, int floor);
    }
}
