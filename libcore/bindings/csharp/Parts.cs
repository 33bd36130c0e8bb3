// A dungeon's rooms, doors, keys and objects, as plain data. mortar.h says what each field means.
#nullable enable

using System;
using System.Collections.Generic;

namespace Mortar
{
    /// <summary>A door whose side is up or down is stairs.</summary>
    public enum Side { Top, Right, Bottom, Left, Up, Down }

    /// <summary>A shortcut is forward until it has been passed once.</summary>
    public enum Way { Both, Forward, Shortcut }

    public enum Shape { Box, Ellipse, Polygon, Line, Label }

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
        /// <summary>The doors between it and the start.</summary>
        public int Depth { get; }
        /// <summary>The same in named rooms.</summary>
        public int NamedDepth { get; }
        /// <summary>From 0 at the start to 1 at the exit.</summary>
        public float Progress { get; }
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
            (Floor, NamedDepth, Progress, References) = (room.Floor, room.NamedDepth, room.Progress, Native.References(room.Properties));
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
            Sprite = door.Sprite == IntPtr.Zero ? (Tile?)null : new Tile(door.Sprite);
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
            (Id, Shape, Points) = (Native.Text(thing.Id), thing.Shape, Native.Copy(thing.Points, 2 * thing.PointCount, sizeof(float), at => Native.Real(at, 0)));
            (Visible, Opacity, TileType) = (thing.Visible != 0, thing.Opacity, thing.TileType);
            (SpriteSize, References) = ((thing.SpriteWidth, thing.SpriteHeight), Native.References(thing.Properties));
            (Box, Room, Rotation, Floor, Door) = (thing.Box, thing.Room, thing.Rotation, thing.Floor, thing.Door);
            Pixels = (thing.X, thing.Y, thing.Width, thing.Height);
            (Type, Name, Layer) = (Native.Text(thing.Type), Native.Text(thing.Name), Native.Text(thing.Layer));
            Sprite = thing.Sprite == IntPtr.Zero ? (Tile?)null : new Tile(thing.Sprite);
            Properties = Native.Values(thing.Properties);
        }
    }
}
