// mortar.h says what each field means.
#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Mortar
{
    public sealed class Floor
    {
        private readonly Dungeon dungeon;
        private IReadOnlyList<Layer>? layers;

        internal Floor(Dungeon dungeon, Native.Floor floor, SafeHandle handle)
        {
            (this.dungeon, Number) = (dungeon, floor.Number);
            (Name, Palette, Tileset) = (Native.Text(floor.Name), Native.Text(floor.Palette), Native.Text(floor.Tileset));
            Map = new NativeList<byte>(handle, floor.Map, dungeon.Width * dungeon.Height, Marshal.ReadByte);
        }

        public int Number { get; }
        public string Name { get; }
        public string Palette { get; }
        public string Tileset { get; }
        /// <summary>For each tile, row by row, a place in Dungeon.Kinds.</summary>
        public NativeList<byte> Map { get; }
        /// <summary>From the bottom up.</summary>
        public IReadOnlyList<Layer> Layers => layers ??= dungeon.ReadLayers(Number);
    }

    /// <summary>
    /// Its lists are read from the library when they are first asked for. Dispose of it to free its memory at once;
    /// otherwise the garbage collector does. It outlives its pack, and threads may share it.
    /// </summary>
    public sealed class Dungeon : IDisposable
    {
        private readonly Native.DungeonHandle handle;
        private readonly Native.Info info;
        private IReadOnlyList<Room>? rooms;
        private IReadOnlyList<Door>? doors;
        private IReadOnlyList<Key>? keys;
        private IReadOnlyList<DungeonObject>? objects;
        private IReadOnlyList<TileType>? tileTypes;

        internal Dungeon(IntPtr dungeon)
        {
            handle = new Native.DungeonHandle(dungeon);
            info = Marshal.PtrToStructure<Native.Info>(Native.mortar_info_of(handle));
            (Recipe, Palette, Tileset) = (Native.Text(info.Recipe), Native.Text(info.Palette), Native.Text(info.Tileset));
            CriticalPath = Native.Copy(info.CriticalPath, info.CriticalPathLength, sizeof(int), Marshal.ReadInt32);
            Kinds = Read(Native.mortar_kind_at, (Native.Kind kind) => new TileKind(kind));
            Floors = Read((owner, index) => Native.mortar_floor_of(owner, info.LowestFloor + index), (Native.Floor floor) => new Floor(this, floor, handle));
        }

        public uint Seed => info.Seed;
        public int Attempt => info.Attempt;
        public int Width => info.Width;
        public int Height => info.Height;
        public int TileSize => info.TileSize;
        public string Recipe { get; }
        public string Palette { get; }
        public string Tileset { get; }
        public IReadOnlyList<int> CriticalPath { get; }
        public IReadOnlyList<TileKind> Kinds { get; }
        /// <summary>From the lowest up.</summary>
        public IReadOnlyList<Floor> Floors { get; }
        /// <summary>Those of floor 0.</summary>
        public IReadOnlyList<Layer> Layers => FloorOf(0).Layers;
        public IReadOnlyList<Room> Rooms => rooms ??= Read(Native.mortar_room_at, (Native.Room room) => new Room(room));
        public IReadOnlyList<Door> Doors => doors ??= Read(Native.mortar_door_at, (Native.Door door) => new Door(door));
        public IReadOnlyList<Key> Keys => keys ??= Read(Native.mortar_key_at, (Native.Key key) => new Key(key));
        public IReadOnlyList<DungeonObject> Objects => objects ??= Read(Native.mortar_object_at, (Native.Object thing) => new DungeonObject(thing));
        public IReadOnlyList<TileType> TileTypes => tileTypes ??= Read(Native.mortar_tile_type_at, (Native.TileType tile) => new TileType(tile));

        public Floor FloorOf(int number) => Floors[number - info.LowestFloor];

        /// <summary>Beyond the map, it is what lies outside the rooms.</summary>
        public TileKind KindAt(int x, int y, int floor = 0) =>
            Kinds[x < 0 || y < 0 || x >= Width || y >= Height ? 0 : FloorOf(floor).Map[y * Width + x]];

        /// <summary>The place in Rooms of the room that a tile belongs to, or -1.</summary>
        public int RoomAt(int x, int y, int floor = 0)
        {
            lock (handle)
                return Native.mortar_find_room(handle, floor, x, y);
        }

        /// <summary>The place in Doors of the door or the stairs at a tile, or -1.</summary>
        public int DoorAt(int x, int y, int floor = 0) => Native.mortar_find_door(handle, floor, x, y);

        /// <summary>The keys that the door at a tile takes; empty if there is no lock.</summary>
        public IReadOnlyList<string> LockAt(int x, int y, int floor = 0) =>
            DoorAt(x, y, floor) is int door && door >= 0 ? Doors[door].Lock : Array.Empty<string>();

        /// <summary>What Pack.Load takes, in this release of the game and in every later one.</summary>
        public byte[] Save()
        {
            lock (handle)
            {
                IntPtr saved = Native.OrOutOfMemory(Native.mortar_save(handle, out UIntPtr size));
                var bytes = new byte[(int)size];
                Marshal.Copy(saved, bytes, 0, bytes.Length);
                return bytes;
            }
        }

        public string ToJson()
        {
            lock (handle)
                return Native.Text(Native.OrOutOfMemory(Native.mortar_json(handle)));
        }

        /// <summary>One floor as a .tmj file, whose images are the pack's sheets.</summary>
        public string ToTiled(int floor = 0)
        {
            lock (handle)
                return Native.Text(Native.OrOutOfMemory(Native.mortar_tiled(handle, FloorOf(floor).Number)));
        }

        public void Dispose() => handle.Dispose();

        internal IReadOnlyList<Layer> ReadLayers(int floor)
        {
            List<Layer> layers = Read((owner, index) => Native.mortar_floor_layer_at(owner, floor, index), (Native.Layer layer) => new Layer(layer, handle));
            if (layers.Count != info.LayerCount)
                throw new OutOfMemoryException();
            lock (handle)
                for (int room = 0; room < info.RoomCount; ++room)
                    for (int layer = 0; layer < layers.Count; ++layer)
                        if (Native.mortar_room_layer_at(handle, room, layer) is IntPtr part && part != IntPtr.Zero && Rooms[room].Floor == floor)
                            layers[layer].rooms[room] = new RoomLayer(Marshal.PtrToStructure<Native.RoomLayer>(part));
            return layers;
        }

        private List<T> Read<TNative, T>(Func<Native.DungeonHandle, int, IntPtr> itemAt, Func<TNative, T> copy) where TNative : struct
        {
            lock (handle)
                return Native.All(handle, itemAt, copy);
        }
    }
}
