#nullable enable

using System.Collections.Generic;
using Godot;
using Mortar;

/// <summary>An example to start from. It generates a dungeon when it is ready, and shows a floor as TileMapLayers.</summary>
[GlobalClass]
public partial class MortarDungeon : Node2D
{
    [Export(PropertyHint.File, "*.pack")] public string PackFile { get; set; } = "";
    [Export] public string SeedText { get; set; } = "level 1";

    public Dungeon Dungeon { get; private set; } = null!;

    private readonly Dictionary<(int Sheet, Vector2I Size, Vector2I Margins), int> sourceIds = new();
    private readonly List<TileMapLayer> maps = new();
    private readonly TileSet tileSet = new();
    private IReadOnlyList<string> sheets = new List<string>();

    public override void _Ready()
    {
        using var pack = new Pack(Godot.FileAccess.GetFileAsBytes(PackFile), withFloors: true);
        sheets = pack.Sheets;
        Dungeon = pack.Generate(Pack.SeedFrom(SeedText));
        tileSet.TileSize = new Vector2I(Dungeon.TileSize, Dungeon.TileSize);
        TextureFilter = TextureFilterEnum.Nearest;
        ShowFloor(0);
    }

    public void ShowFloor(int floor)
    {
        maps.ForEach(map => map.QueueFree());
        maps.Clear();
        foreach (Layer layer in Dungeon.FloorOf(floor).Layers)
            foreach (TileGrid grid in TileGrid.Of(layer, Dungeon.TileSize))
                maps.Add(MakeMap(layer, grid));
        maps.ForEach(map => AddChild(map));
    }

    private TileMapLayer MakeMap(Layer layer, TileGrid grid)
    {
        var map = new TileMapLayer
        {
            TileSet = tileSet,
            Visible = layer.Visible,
            Position = new Vector2(grid.Offset.X, grid.Offset.Y),
            Modulate = Color.Color8((byte)(layer.Tint >> 16), (byte)(layer.Tint >> 8), (byte)layer.Tint, (byte)((layer.Tint >> 24) * grid.Opacity)),
            // Sprites at 0 walk between them.
            ZIndex = layer.Overhead ? 1 : -1,
        };
        foreach (GridTile placed in grid.Tiles)
        {
            Flips flips = placed.Tile.Flips;
            long transform = (flips.HasFlag(Flips.Across) ? TileSetAtlasSource.TransformFlipH : 0) |
                             (flips.HasFlag(Flips.Down) ? TileSetAtlasSource.TransformFlipV : 0) |
                             (flips.HasFlag(Flips.Diagonal) ? TileSetAtlasSource.TransformTranspose : 0);
            (int source, Vector2I place) = AtlasTileOf(placed.Tile);
            map.SetCell(new Vector2I(placed.Column, placed.Row), source, place, (int)transform);
        }
        return map;
    }

    // An atlas cuts its sheet along one grid, so tiles of another size or spacing get another atlas.
    private (int Source, Vector2I Place) AtlasTileOf(Tile tile)
    {
        Box box = tile.Source;
        var key = (tile.Sheet, Size: new Vector2I(box.Width, box.Height), Margins: new Vector2I(box.X % box.Width, box.Y % box.Height));
        if (!sourceIds.TryGetValue(key, out int id))
        {
            var texture = GD.Load<Texture2D>(PackFile.GetBaseDir().PathJoin(sheets[tile.Sheet]));
            id = tileSet.AddSource(new TileSetAtlasSource { UseTexturePadding = false, Texture = texture, TextureRegionSize = key.Size, Margins = key.Margins });
            sourceIds[key] = id;
        }
        var atlas = (TileSetAtlasSource)tileSet.GetSource(id);
        var place = new Vector2I(box.X / box.Width, box.Y / box.Height);
        if (!atlas.HasTile(place))
            atlas.CreateTile(place);
        return (id, place);
    }
}
