#nullable enable

using System.IO;
using UnityEditor.AssetImporters;
using UnityEngine;

namespace Mortar
{
    [ScriptedImporter(1, "pack")]
    public sealed class PackImporter : ScriptedImporter
    {
        public override void OnImportAsset(AssetImportContext context)
        {
            PackAsset asset = ScriptableObject.CreateInstance<PackAsset>();
            asset.bytes = File.ReadAllBytes(context.assetPath);
            using Pack pack = asset.Open(withFloors: true);
            asset.sheets = new Texture2D[pack.Sheets.Count];
            for (int index = 0; index < pack.Sheets.Count; ++index)
                asset.sheets[index] = ImportSheet(context, pack.Sheets[index]);
            context.AddObjectToAsset("pack", asset);
            context.SetMainObject(asset);
        }

        // From the file itself, since Unity's own import would blur, compress or shrink it.
        private static Texture2D ImportSheet(AssetImportContext context, string name)
        {
            string path = Path.Combine(Path.GetDirectoryName(context.assetPath)!, name).Replace('\\', '/');
            context.DependsOnSourceAsset(path);
            var sheet = new Texture2D(1, 1, TextureFormat.RGBA32, false) { name = name, filterMode = FilterMode.Point, wrapMode = TextureWrapMode.Clamp };
            if (!File.Exists(path) || !sheet.LoadImage(File.ReadAllBytes(path)))
                context.LogImportError($"{path} is missing or damaged. Copy the pack together with its sheets.");
            context.AddObjectToAsset(name, sheet);
            return sheet;
        }
    }
}
