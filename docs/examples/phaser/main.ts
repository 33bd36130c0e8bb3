// Walks a dungeon of public/game.pack, which has Mortar's own rooms. The address may end in ?seed=ANY TEXT.
import { loadMortar, type Sprite } from "mortar-dungeons";
import * as Phaser from "phaser";
import { Player } from "./player.ts";

const mortar = await loadMortar();
const pack = mortar.open(await (await fetch("game.pack")).arrayBuffer());
const dungeon = pack.generate(mortar.seedFrom(new URLSearchParams(location.search).get("seed") ?? new Date().toISOString().slice(0, 10)));
const tiled = dungeon.tiled();
const steps: Record<string, [number, number]> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

class Level extends Phaser.Scene {
    preload(): void {
        for (const sheet of new Set(tiled.tilesets.map((tileset) => tileset.image!)))
            this.load.image(sheet, sheet);
    }

    create(): void {
        this.cache.tilemap.add("level", { format: Phaser.Tilemaps.Formats.TILED_JSON, data: tiled });
        const map = this.make.tilemap({ key: "level" });
        const tilesets = tiled.tilesets.map((tileset) => map.addTilesetImage(tileset.name, tileset.image)!);
        for (const name of map.getTileLayerNames())
            map.createLayer(name, tilesets)!.setDepth(name === "overhead" ? 2 : 0);

        // Locks and the leaves of doors are objects in the map, so that a game can take each away.
        const size = dungeon.tile_size;
        const inDoors = dungeon.drawing.filter((layer) => layer.holdsLocks || layer.name === "leaves")
            .flatMap((layer) => layer.tiles).map((tile) => ({ door: dungeon.doorAt(tile.x / size, tile.y / size)!, image: this.show(tile) }));
        const things = dungeon.objects.map((object) => ({ object, image: this.show(object.sprite!) }));
        const hero = things.find(({ object }) => object.type === "player")!.image.setDepth(1);
        this.cameras.main.setZoom(2).startFollow(hero, true);

        const player = new Player(dungeon);
        const showPlayer = (): void => {
            hero.setPosition(player.x * size, player.y * size);
            inDoors.forEach(({ door, image }) => image.setVisible(!player.opened.has(door)));
            things.forEach(({ object, image }) => image.setVisible(!player.taken.has(object)));
            document.getElementById("note")!.textContent = player.note;
        };
        showPlayer();
        addEventListener("keydown", (event) => {
            if (!steps[event.key])
                return;
            event.preventDefault();
            player.step(...steps[event.key]);
            showPlayer();
        });
    }

    private show({ x, y, sheet, source }: Sprite): Phaser.GameObjects.Image {
        const texture = this.textures.get(pack.sheets[sheet]);
        const frame = `${source.x} ${source.y}`;
        if (!texture.has(frame))
            texture.add(frame, 0, source.x, source.y, source.width, source.height);
        return this.add.image(x, y, texture, frame).setOrigin(0);
    }
}

new Phaser.Game({ type: Phaser.CANVAS, width: 960, height: 600, pixelArt: true, scene: Level });
