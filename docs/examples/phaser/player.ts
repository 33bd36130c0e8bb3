import type { Door, Dungeon, DungeonObject } from "mortar-dungeons";

/** The rules of play, on a dungeon of one floor. */
export class Player {
    readonly dungeon: Dungeon;
    x: number;
    y: number;
    room: number;
    note = "Find the exit";
    readonly keys: string[] = [];
    readonly opened = new Set<Door>();
    readonly taken = new Set<DungeonObject>();
    hasWon = false;

    constructor(dungeon: Dungeon) {
        const start = dungeon.objects.find((object) => object.type === "player")!;
        [this.dungeon, this.x, this.y, this.room] = [dungeon, start.x, start.y, start.room];
        this.takeWhatIsHere();
    }

    step(dx: number, dy: number): void {
        const [x, y] = [this.x + dx, this.y + dy];
        const door = this.dungeon.doorAt(x, y);
        if (this.hasWon || !this.dungeon.kindAt(x, y).passable || (door && !this.passes(door)))
            return;
        [this.x, this.y] = [x, y];
        // Only beyond a door, so that nobody is caught within one that is one-way.
        if (!door)
            this.room = this.dungeon.roomAt(x, y)!.id;
        this.takeWhatIsHere();
    }

    private passes(door: Door): boolean {
        if (this.room !== door.from && (door.way === "forward" || (door.way === "shortcut" && !this.opened.has(door)))) {
            this.note = "It opens from the other side";
            return false;
        }
        const lock = this.opened.has(door) ? [] : [door.lock ?? []].flat();
        const count = (keys: string[], key: string): number => keys.filter((some) => some === key).length;
        if (lock.some((key) => count(lock, key) > count(this.keys, key))) {
            this.note = `It takes: ${lock.join(", ")}`;
            return false;
        }
        for (const key of lock.filter((some) => this.dungeon.keys[some].spent))
            this.keys.splice(this.keys.indexOf(key), 1);
        this.opened.add(door);
        return true;
    }

    private takeWhatIsHere(): void {
        for (const object of this.dungeon.objects) {
            const isHere = this.x >= object.x && this.y >= object.y && this.x < object.x + object.width && this.y < object.y + object.height;
            if (object.type === "exit" && isHere) {
                [this.hasWon, this.note] = [true, "You have found the exit"];
            } else if (object.type === "key" && object.name && !this.taken.has(object) &&
                       (isHere || (object.room === this.room && this.dungeon.keys[object.name].taken === "on-entering"))) {
                this.taken.add(object);
                this.keys.push(object.name);
                this.note = `You have found: ${object.name}`;
            }
        }
    }
}
