using System.Linq;
using Mortar;
using UnityEditor.AssetImporters;
using UnityEngine;

static partial class Check
{
    /// <summary>Each tile must lie where the library puts it, with the top left corner of its picture where its flips take that.</summary>
    static void TryEngine(string path)
    {
        var context = new AssetImportContext { assetPath = path };
        new PackImporter().OnImportAsset(context);
        TilemapFiller filler = new GameObject("grid").AddComponent<TilemapFiller>();
        filler.pack = (PackAsset)context.mainObject;
        using Pack pack = filler.pack.Open(withFloors: true);
        using Dungeon dungeon = pack.Generate(1);
        filler.Fill(dungeon);
        int size = dungeon.TileSize;

        var found = from map in filler.Tilemaps
                    from cell in map.Tilemap.cells.Values
                    let offset = map.Tilemap.transform.localPosition
                    let sprite = cell.tile.sprite
                    let half = (X: -sprite.rect.width / 2, Y: sprite.rect.height / 2)
                    select ((cell.position.x + 0.5f + offset.x) * size + cell.transform.m00 * half.X + cell.transform.m01 * half.Y,
                            -(cell.position.y + 0.5f + offset.y) * size - cell.transform.m10 * half.X - cell.transform.m11 * half.Y,
                            sprite.texture.name, (int)sprite.rect.x, (int)(sprite.texture.height - sprite.rect.y - sprite.rect.height));
        var wanted = from layer in dungeon.Layers
                     from pair in layer.Tiles.Zip(layer.Details, (tile, details) => (tile, details))
                     select ((float)pair.tile.X + (pair.tile.Flips.HasFlag(Flips.Across) ? pair.details.Width : 0),
                             (float)pair.tile.Y + (pair.tile.Flips.HasFlag(Flips.Down) ? pair.details.Height : 0),
                             pack.Sheets[pair.tile.Sheet], pair.tile.Source.X, pair.tile.Source.Y);
        Require(found.OrderBy(tile => tile).SequenceEqual(wanted.OrderBy(tile => tile)), "the Tilemaps");

        dungeon.Doors.ToList().ForEach(filler.Unlock);
        Require(filler.Tilemaps.All(map => map.Layer.HoldsLocks == (map.Tilemap.cells.Count == 0)), "the locks");
        GameObject old = filler.Tilemaps[0].Tilemap.gameObject;
        filler.Fill(dungeon);
        Require(old.isDestroyed, "the old Tilemaps");
    }
}
