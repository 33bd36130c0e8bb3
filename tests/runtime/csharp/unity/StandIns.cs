// As much of Unity's scripting API as the package uses, after its reference. These only record what they are given.
using System;
using System.Collections.Generic;

namespace UnityEngine
{
    public class Object
    {
        public string name;
        public bool isDestroyed;
        public static void Destroy(Object thing) => thing.isDestroyed = true;
    }

    public class ScriptableObject : Object { public static T CreateInstance<T>() where T : ScriptableObject, new() => new T(); }
    public class Component : Object { public GameObject gameObject; public Transform transform => gameObject.transform; }
    public class MonoBehaviour : Component { }
    public class Grid : Component { }
    public class Transform { public Vector3 localPosition; public void SetParent(Transform parent, bool worldPositionStays) { } }
    public class HideInInspector : Attribute { }
    public class RequireComponent : Attribute { public RequireComponent(Type type) { } }

    public class GameObject : Object
    {
        public readonly Transform transform = new Transform();
        public GameObject(string name) => this.name = name;
        public T AddComponent<T>() where T : Component, new() => new T { gameObject = this };
    }

    public struct Vector2 { public Vector2(float x, float y) { } }
    public struct Vector3 { public float x, y; public Vector3(float x, float y, float z) => (this.x, this.y) = (x, y); }
    public struct Vector3Int { public int x, y; public Vector3Int(int x, int y, int z) => (this.x, this.y) = (x, y); }
    public struct Matrix4x4 { public float m00, m01, m10, m11; public static Matrix4x4 identity => default; }
    public struct Color { public static Color white => default; }

    public struct Color32
    {
        public Color32(byte r, byte g, byte b, byte a) { }
        public static implicit operator Color(Color32 colour) => default;
    }

    public struct Rect
    {
        public float x, y, width, height;
        public Rect(float x, float y, float width, float height) => (this.x, this.y, this.width, this.height) = (x, y, width, height);
    }

    public enum TextureFormat { RGBA32 }
    public enum FilterMode { Point }
    public enum TextureWrapMode { Clamp }
    public enum SpriteMeshType { FullRect }

    public class Texture2D : Object
    {
        public int height;
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public Texture2D(int width, int height, TextureFormat format, bool mipChain) { }
        public bool LoadImage(byte[] png) => (height = png[22] << 8 | png[23]) > 0;
    }

    public class Sprite : Object
    {
        public Texture2D texture;
        public Rect rect;
        public static Sprite Create(Texture2D texture, Rect rect, Vector2 pivot, float pixelsPerUnit, uint extrude, SpriteMeshType type) =>
            new Sprite { texture = texture, rect = rect };
    }
}

namespace UnityEngine.Tilemaps
{
    public class Tile : ScriptableObject
    {
        public enum ColliderType { Grid }
        public Sprite sprite;
        public ColliderType colliderType;
    }

    public struct TileChangeData
    {
        public Vector3Int position;
        public Tile tile;
        public Matrix4x4 transform;
        public TileChangeData(Vector3Int position, Tile tile, Color color, Matrix4x4 transform) =>
            (this.position, this.tile, this.transform) = (position, tile, transform);
    }

    public class Tilemap : Component
    {
        public readonly Dictionary<Vector3Int, TileChangeData> cells = new Dictionary<Vector3Int, TileChangeData>();
        public Color color;
        public void SetTiles(TileChangeData[] changes, bool ignoreLockFlags) => Array.ForEach(changes, change => cells[change.position] = change);
        public void SetTile(Vector3Int position, Tile none) => cells.Remove(position);
    }

    public class TilemapRenderer : Component
    {
        public enum SortOrder { TopLeft }
        public bool enabled;
        public int sortingOrder;
        public SortOrder sortOrder;
    }
}

namespace UnityEditor.AssetImporters
{
    public class ScriptedImporterAttribute : Attribute { public ScriptedImporterAttribute(int version, string extension) { } }
    public abstract class ScriptedImporter { public abstract void OnImportAsset(AssetImportContext context); }

    public class AssetImportContext
    {
        public string assetPath;
        public UnityEngine.Object mainObject;
        public void AddObjectToAsset(string identifier, UnityEngine.Object thing) { }
        public void SetMainObject(UnityEngine.Object thing) => mainObject = thing;
        public void DependsOnSourceAsset(string path) { }
        public void LogImportError(string message) => throw new InvalidOperationException(message);
    }
}
