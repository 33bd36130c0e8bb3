-- luajit check.lua PACK SEEDS: prints what digest.c prints, tries the rest of the module, and plays dungeons to their exits.
local mortar = require("mortar")
local Player = require("player")
local ffi = require("ffi")

local function digestOf(digest, bytes)
    for index = 1, #bytes do
        digest = bit.bxor(digest, bytes:byte(index))
        digest = bit.tobit(bit.lshift(digest, 24) + digest * 403)
    end
    return digest
end

local function bytesOf(tile)
    local from, flips = tile.source, (tile.flip_across and 1 or 0) + (tile.flip_down and 2 or 0) + (tile.flip_diagonal and 4 or 0)
    local given = ffi.new("mortar_tile", tile.x, tile.y, tile.sheet - 1, { from.x, from.y, from.width, from.height }, flips, tile.opacity, tile.room - 1)
    return ffi.string(given, ffi.sizeof(given))
end

local function digestOfDungeon(dungeon)
    local digest, floor = digestOf(bit.tobit(2166136261), dungeon:json()), dungeon.lowest_floor
    while dungeon.floors[floor] do
        for _, layer in ipairs(dungeon:layers(floor)) do
            for _, tile in ipairs(layer.tiles) do digest = digestOf(digest, bytesOf(tile)) end
        end
        floor = floor + 1
    end
    return digest
end

local function copyOf(given)
    local copy = {}
    for key, value in pairs(given) do copy[key] = value end
    return setmetatable(copy, getmetatable(given))
end

--- The player after the shortest walk that takes a key, opens a door or wins.
local function afterNextDeed(player)
    local queue, seen, sets = { player }, {}, { "keys", "opened", "taken" }
    for _, here in ipairs(queue) do
        for _, by in ipairs({ { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }) do
            local moved = copyOf(here)
            -- What the step changes lands in tables of its own.
            for _, set in ipairs(sets) do moved[set] = setmetatable({}, { __index = player[set] }) end
            moved:step(unpack(by))
            if moved.hasWon or next(moved.keys) or next(moved.opened) and not player.opened[next(moved.opened)] then
                for _, set in ipairs(sets) do
                    for key, value in pairs(moved[set]) do player[set][key] = value end
                    moved[set] = player[set]
                end
                return moved
            end
            local place = table.concat({ moved.x, moved.y, moved.floor, moved.room }, " ")
            if not seen[place] then queue[#queue + 1], seen[place] = moved, true end
        end
    end
    error("The player is stuck.")
end

local bytes = assert(io.open(arg[1], "rb")):read("*a")
assert(select(3, mortar.open(bytes:sub(1, -2))) == "damaged" and mortar.interface >= 2)
local pack = assert(mortar.open(bytes, { floors = true }))
assert(select(3, pack:generate(1, { is_cancelled = function() return true end })) == "cancelled")
assert(select(2, pcall(pack.generate, pack, 1, { is_cancelled = function() error("mine", 0) end })) == "mine")
assert(select(3, pack:with("nothing", 1)) == "bad-argument" and not pcall(pack.generate, pack, -1))
for _, parameter in ipairs(pack.parameters) do
    assert(pack:with(parameter.name, parameter.value).fingerprint == pack.fingerprint)
end
for _, look in ipairs(pack.looks) do
    assert(pack:withLook(look):generate(1, { keep_going = function() return true end }).palette == look.palette)
end

for index = 0, tonumber(arg[2]) - 1 do
    local seed = tonumber(index * 2654435761ULL % 2 ^ 32)
    local dungeon = assert(pack:generate(seed))
    local digest = digestOfDungeon(dungeon)
    if index < 3 then
        local loaded = assert(pack:load(dungeon:save()))
        digest = digestOf(digestOf(digest, dungeon:save()), loaded:tiled())
        local player = Player.new(loaded)
        assert(loaded:kindAt(player.x + 0.5, player.y + 0.5) == loaded:kindAt(player.x, player.y))
        while not player.hasWon do player = afterNextDeed(player) end
    end
    print(seed .. " " .. bit.tohex(digest))
    dungeon:free()
end
print(pack.fingerprint .. " " .. mortar.seedFrom("Grüße"))
