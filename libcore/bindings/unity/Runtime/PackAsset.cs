#nullable enable

using System;
using UnityEngine;

namespace Mortar
{
    /// <summary>What a .pack file in the project becomes: its bytes, and its sheets as crisp textures.</summary>
    public sealed class PackAsset : ScriptableObject
    {
        // The inspector would draw a field for each byte.
        [HideInInspector] public byte[] bytes = Array.Empty<byte>();
        /// <summary>In the order of Pack.Sheets.</summary>
        public Texture2D[] sheets = Array.Empty<Texture2D>();

        /// <summary>Keep it, since opening takes longer than generating. Dispose of it when the game is done with it.</summary>
        public Pack Open(bool withFloors = false) => new Pack(bytes, withFloors);
    }
}
