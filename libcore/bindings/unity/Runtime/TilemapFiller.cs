#nullable enable

using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Tilemaps;
using UnityTile = UnityEngine.Tilemaps.Tile;

namespace Mortar
{
    /// <summary>
    /// Shows one floor of a dungeon as Tilemaps under its Grid, with its top left at the origin and a tile to a unit.
    /// Layers sort below order 0, and overhead ones above it, so sprites at 0 walk between them.
    /// </summary>
    [RequireComponent(typeof(Grid))]
    public sealed class TilemapFiller : MonoBehaviour
    {
        private const int FirstOrder = -1000;
        private const int FirstOverheadOrder = 1000;

        /// <summary>The one that the dungeons come from.</summary>
        public PackAsset pack = null!;

        private readonly List<(Layer Layer, Tilemap Tilemap)> tilemaps = new List<(Layer, Tilemap)>();
        private readonly Dictionary<(Texture2D, int, int, int, int), UnityTile> tiles = new Dictionary<(Texture2D, int, int, int, int), UnityTile>();
        private int tileSize;

        /// <summary>From the bottom up.</summary>
        public IReadOnlyList<(Layer Layer, Tilemap Tilemap)> Tilemaps => tilemaps;

        /// <summary>Mortar counts rows downward, and Unity upward.</summary>
        public static Vector3Int CellOf(int x, int y) => new Vector3Int(x, -1 - y, 0);

        /// <summary>Replaces what it has shown before.</summary>
        public void Fill(Dungeon dungeon, int floor = 0)
        {
            Clear();
            tileSize = dungeon.TileSize;
            foreach (Layer layer in dungeon.FloorOf(floor).Layers)
                foreach (TileGrid grid in TileGrid.Of(layer, tileSize))
                    tilemaps.Add((layer, MakeTilemap(layer, grid)));
        }

        /// <summary>Takes a door's lock off the map.</summary>
        public void Unlock(Door door)
        {
            foreach ((Layer layer, Tilemap tilemap) in tilemaps)
                for (int index = 0; layer.HoldsLocks && index < door.Box.Width * door.Box.Height; ++index)
                    tilemap.SetTile(CellOf(door.Box.X + index % door.Box.Width, door.Box.Y + index / door.Box.Width), null);
        }

        /// <summary>The picture of a tile or of an object, with its pivot in the middle. It lasts until the next Fill.</summary>
        public Sprite SpriteOf(Tile tile) => UnityTileOf(tile).sprite;

        private void OnDestroy() => Clear();

        private void Clear()
        {
            foreach ((_, Tilemap tilemap) in tilemaps)
                if (tilemap != null)
                    Destroy(tilemap.gameObject);
            foreach (UnityTile tile in tiles.Values)
            {
                Destroy(tile.sprite);
                Destroy(tile);
            }
            tilemaps.Clear();
            tiles.Clear();
        }

        private Tilemap MakeTilemap(Layer layer, TileGrid grid)
        {
            var child = new GameObject(layer.Name);
            child.transform.SetParent(transform, false);
            child.transform.localPosition = new Vector3(grid.Offset.X / tileSize, -grid.Offset.Y / tileSize, 0);
            Tilemap tilemap = child.AddComponent<Tilemap>();
            tilemap.color = new Color32((byte)(layer.Tint >> 16), (byte)(layer.Tint >> 8), (byte)layer.Tint, (byte)((layer.Tint >> 24) * grid.Opacity));
            TilemapRenderer view = child.AddComponent<TilemapRenderer>();
            view.enabled = layer.Visible;
            view.sortingOrder = (layer.Overhead ? FirstOverheadOrder : FirstOrder) + tilemaps.Count;
            view.sortOrder = TilemapRenderer.SortOrder.TopLeft;

            var changes = new TileChangeData[grid.Tiles.Count];
            for (int index = 0; index < changes.Length; ++index)
            {
                GridTile placed = grid.Tiles[index];
                var (right, down) = placed.Axes;
                Matrix4x4 axes = Matrix4x4.identity;
                (axes.m00, axes.m10, axes.m01, axes.m11) = (right.X, -right.Y, -down.X, down.Y);
                changes[index] = new TileChangeData(CellOf(placed.Column, placed.Row), UnityTileOf(placed.Tile), Color.white, axes);
            }
            tilemap.SetTiles(changes, true);
            return tilemap;
        }

        private UnityTile UnityTileOf(Tile tile)
        {
            (Texture2D sheet, Box box) = (pack.sheets[tile.Sheet], tile.Source);
            var key = (sheet, box.X, box.Y, box.Width, box.Height);
            if (tiles.TryGetValue(key, out UnityTile? known))
                return known;
            UnityTile made = ScriptableObject.CreateInstance<UnityTile>();
            var pixels = new Rect(box.X, sheet.height - box.Y - box.Height, box.Width, box.Height);
            made.sprite = Sprite.Create(sheet, pixels, new Vector2(0.5f, 0.5f), tileSize, 0, SpriteMeshType.FullRect);
            made.colliderType = UnityTile.ColliderType.Grid;
            return tiles[key] = made;
        }
    }
}
