using System.IO;
using System.Linq;
using Godot;
using Mortar;

static partial class Check
{
    /// <summary>The middle of each tile must lie where the library puts it.</summary>
    static void TryEngine(string path)
    {
        var node = new MortarDungeon { PackFile = path };
        node._Ready();
        using var pack = new Pack(File.ReadAllBytes(path), withFloors: true);
        int size = node.Dungeon.TileSize;
        var found = from TileMapLayer map in node.Children
                    from cell in map.Cells
                    let atlas = (TileSetAtlasSource)map.TileSet.GetSource(cell.Value.Source)
                    where atlas.HasTile(cell.Value.Place)
                    select ((cell.Key.X + 0.5f) * size + map.Position.X, (cell.Key.Y + 0.5f) * size + map.Position.Y, Path.GetFileName(atlas.Texture.Path),
                            atlas.Margins.X + cell.Value.Place.X * atlas.TextureRegionSize.X, atlas.Margins.Y + cell.Value.Place.Y * atlas.TextureRegionSize.Y,
                            (Flips)(cell.Value.Alternative >> 12));
        var wanted = from layer in node.Dungeon.Layers
                     from pair in layer.Tiles.Zip(layer.Details)
                     select (pair.First.X + pair.Second.Width / 2f, pair.First.Y + pair.Second.Height / 2f, pack.Sheets[pair.First.Sheet],
                             pair.First.Source.X, pair.First.Source.Y, pair.First.Flips);
        Require(found.Order().SequenceEqual(wanted.Order()), "the TileMapLayers");
    }
}
