// An engine's tile map has one tile in the middle of each cell, and one opacity. A designer's layer may have tiles that
// are stacked, faded or off the grid, so it may take several. This is the part of that work which needs no engine.
#nullable enable

using System;
using System.Collections.Generic;

namespace Mortar
{
    /// <summary>A tile in a cell, counted from the top left.</summary>
    public readonly struct GridTile
    {
        public readonly int Column, Row;
        public readonly Tile Tile;
        public readonly TileDetails Details;

        internal GridTile(int column, int row, Tile tile, TileDetails details) => (Column, Row, Tile, Details) = (column, row, tile, details);

        /// <summary>Where the picture's steps to the right and down lead, once it is flipped and scaled. Down is positive.</summary>
        public ((float X, float Y) Right, (float X, float Y) Down) Axes
        {
            get
            {
                float across = (Tile.Flips & Flips.Across) != 0 ? -Details.Width : Details.Width;
                float down = (Tile.Flips & Flips.Down) != 0 ? -Details.Height : Details.Height;
                return (Tile.Flips & Flips.Diagonal) != 0 ? ((0f, down / Tile.Source.Width), (across / Tile.Source.Height, 0f))
                                                          : ((across / Tile.Source.Width, 0f), (0f, down / Tile.Source.Height));
            }
        }
    }

    /// <summary>What one of an engine's tile maps gets.</summary>
    public sealed class TileGrid
    {
        private readonly List<GridTile> tiles = new List<GridTile>();

        private TileGrid((float X, float Y) offset, float opacity) => (Offset, Opacity) = (offset, opacity);

        /// <summary>From the middle of each cell to that of its tile, in pixels.</summary>
        public (float X, float Y) Offset { get; }
        /// <summary>With that of the layer.</summary>
        public float Opacity { get; }
        public IReadOnlyList<GridTile> Tiles => tiles;

        /// <summary>From the bottom up. A layer of Mortar's own rooms takes one, and an empty layer none.</summary>
        public static IReadOnlyList<TileGrid> Of(Layer layer, int tileSize)
        {
            var grids = new List<TileGrid>();
            var topmost = new Dictionary<(int, int), int>();
            for (int index = 0; index < layer.Tiles.Count; ++index)
            {
                (Tile tile, TileDetails details) = (layer.Tiles[index], layer.Details[index]);
                (float x, float y) = (tile.X + details.Width / 2f, tile.Y + details.Height / 2f);
                (int column, int row) = ((int)Math.Floor(x / tileSize), (int)Math.Floor(y / tileSize));
                (float, float) offset = (x - (column + 0.5f) * tileSize, y - (row + 0.5f) * tileSize);
                float opacity = tile.Opacity * layer.Opacity;
                int place = topmost.TryGetValue((column, row), out int below) ? below + 1 : 0;
                while (place < grids.Count && (grids[place].Offset != offset || grids[place].Opacity != opacity))
                    ++place;
                if (place == grids.Count)
                    grids.Add(new TileGrid(offset, opacity));
                grids[place].tiles.Add(new GridTile(column, row, tile, details));
                topmost[(column, row)] = place;
            }
            return grids;
        }
    }
}
