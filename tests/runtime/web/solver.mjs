import { Player } from "./player.js";

const steps = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

const deedsOf = (player) => player.opened.size + player.taken.size + Number(player.hasWon);

function afterStep(player, key) {
    const moved = Object.assign(Object.create(Player.prototype), player, {
        keys: [...player.keys], opened: new Set(player.opened), taken: new Set(player.taken), walk: { key, before: player.walk } });
    moved.step(...steps[key]);
    return moved;
}

/** The player after the shortest walk that takes a key, opens a door or wins. */
function afterNextDeed(player) {
    const queue = new Map([["", player]]);
    for (const here of queue.values()) {
        for (const key of Object.keys(steps)) {
            const moved = afterStep(here, key);
            if (deedsOf(moved) > deedsOf(player))
                return moved;
            if (!queue.has(`${moved.x} ${moved.y} ${moved.room}`))
                queue.set(`${moved.x} ${moved.y} ${moved.room}`, moved);
        }
    }
    throw new Error("The player is stuck.");
}

/** The keys to press, by the example's own rules. */
export function keysToTheExit(dungeon) {
    let player = new Player(dungeon);
    while (!player.hasWon)
        player = afterNextDeed(player);
    const keys = [];
    for (let walk = player.walk; walk; walk = walk.before)
        keys.unshift(walk.key);
    return keys;
}
