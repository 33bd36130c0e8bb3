// As much of GodotSharp as the add-on uses, after Godot's class reference. These only record what they are given.
using System;
using System.Collections.Generic;
using System.IO;

namespace Godot;

public enum PropertyHint { File }
public class GlobalClassAttribute : Attribute { }
public class ExportAttribute : Attribute { public ExportAttribute(PropertyHint hint = default, string hintString = "") { } }
public record struct Vector2(float X, float Y);
public record struct Vector2I(int X, int Y);
public struct Color { public static Color Color8(byte r, byte g, byte b, byte a) => default; }
public class Texture2D { public string Path; }
public static class GD { public static T Load<T>(string path) where T : Texture2D, new() => new T { Path = path }; }
public static class FileAccess { public static byte[] GetFileAsBytes(string path) => File.ReadAllBytes(path); }
public static class ProjectSettings { public static string GlobalizePath(string path) => path.Replace("res:/", Environment.CurrentDirectory); }

public static class StringExtensions
{
    public static string GetBaseDir(this string path) => Path.GetDirectoryName(path);
    public static string PathJoin(this string folder, string name) => Path.Join(folder, name);
}

public class Node2D
{
    public enum TextureFilterEnum { Nearest }
    public readonly List<Node2D> Children = new();
    public TextureFilterEnum TextureFilter;
    public Vector2 Position;
    public Color Modulate;
    public bool Visible;
    public int ZIndex;
    public virtual void _Ready() { }
    public void AddChild(Node2D child) => Children.Add(child);
    public void QueueFree() { }
}

public class TileSetSource { }

public class TileSetAtlasSource : TileSetSource
{
    public const long TransformFlipH = 4096, TransformFlipV = 8192, TransformTranspose = 16384;
    private readonly Dictionary<Vector2I, bool> tiles = new();
    public bool UseTexturePadding;
    public Texture2D Texture;
    public Vector2I TextureRegionSize, Margins;
    public bool HasTile(Vector2I place) => tiles.ContainsKey(place);
    public void CreateTile(Vector2I place) => tiles.Add(place, true);
}

public class TileSet
{
    private readonly List<TileSetSource> sources = new();
    public Vector2I TileSize;
    public TileSetSource GetSource(int id) => sources[id];

    public int AddSource(TileSetSource source)
    {
        sources.Add(source);
        return sources.Count - 1;
    }
}

public class TileMapLayer : Node2D
{
    public readonly Dictionary<Vector2I, (int Source, Vector2I Place, int Alternative)> Cells = new();
    public TileSet TileSet;
    public void SetCell(Vector2I cell, int source, Vector2I place, int alternative) => Cells[cell] = (source, place, alternative);
}
