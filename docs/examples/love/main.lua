-- Walks the dungeons of game.pack. That, its sheets, mortar.lua and the library lie in this folder.
local mortar = require("mortar")
local Player = require("player")

local steps = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local zoom, secondsForAStep = 2, 0.08
local sheets, wait, level = {}, 0, 0
local pack, run, player, quad

local function enterNextLevel()
    level = level + 1
    player = Player.new(assert(pack:generate(mortar.seedFrom(run .. "/" .. level))))
end

local function step(by, pause)
    player:step(unpack(by))
    wait = pause
    if player.hasWon then enterNextLevel() end
end

local function drawTile(tile, x, y, opacity)
    local sheet, from = sheets[tile.sheet], tile.source
    local across, down, turned = tile.flip_across and -1 or 1, tile.flip_down and -1 or 1, tile.flip_diagonal
    quad:setViewport(from.x, from.y, from.width, from.height, sheet:getDimensions())
    love.graphics.setColor(1, 1, 1, tile.opacity * opacity)
    love.graphics.draw(sheet, quad, x + from.width / 2, y + from.height / 2, turned and math.pi / 2 or 0,
        turned and down or across, turned and -across or down, from.width / 2, from.height / 2)
end

-- A picture may be of another size than its object.
local function drawSprite(sprite, x, y, width, height, degrees)
    love.graphics.push()
    love.graphics.translate(x, y)
    love.graphics.rotate(math.rad(degrees))
    love.graphics.scale(width / sprite.source.width, height / sprite.source.height)
    drawTile(sprite, 0, 0, 1)
    love.graphics.pop()
end

local function isOpened(x, y)
    return player.opened[player.dungeon:doorAt(x, y, player.floor)]
end

local function drawLayers(overhead, view)
    local size = player.dungeon.tile_size
    for _, layer in ipairs(player.dungeon:layers(player.floor)) do
        for _, tile in ipairs(layer.visible and layer.overhead == overhead and layer.tiles or {}) do
            if Player.holds(view, tile.x, tile.y) and not (layer.holds_locks and isOpened(tile.x / size, tile.y / size)) then
                drawTile(tile, tile.x, tile.y, layer.opacity)
            end
        end
    end
end

local function drawObject(object)
    local sprite, size = object.sprite, player.dungeon.tile_size
    if object == player.object then
        drawSprite(sprite, player.x * size, player.y * size, object.sprite_width, object.sprite_height, 0)
    elseif sprite and object.floor == player.floor and not player.taken[object]
        and not (object.type == "locked door" and isOpened(object.box.x, object.box.y)) then
        drawSprite(sprite, sprite.x, sprite.y, object.sprite_width, object.sprite_height, object.rotation)
    end
end

-- A lock has a sprite only if no layer and no object shows it.
local function drawLock(door)
    local size = player.dungeon.tile_size
    for y = door.box.y, door.box.y + door.box.height - 1 do
        for x = door.box.x, door.box.x + door.box.width - 1 do
            drawSprite(door.sprite, x * size, y * size, size, size, 0)
        end
    end
end

function love.load(arguments)
    love.graphics.setDefaultFilter("nearest")
    love.graphics.setNewFont(18)
    pack = assert(mortar.open(assert(love.filesystem.read("game.pack")), { floors = true }))
    for place, name in ipairs(pack.sheets) do sheets[place] = love.graphics.newImage(name) end
    quad = love.graphics.newQuad(0, 0, 1, 1, 1, 1)
    run = arguments[1] or os.date("%Y-%m-%d")
    enterNextLevel()
end

function love.keypressed(key)
    if steps[key] then step(steps[key], 2 * secondsForAStep) end
end

function love.update(seconds)
    wait = wait - seconds
    for key, by in pairs(steps) do
        if wait <= 0 and love.keyboard.isDown(key) then step(by, secondsForAStep) end
    end
end

function love.draw()
    local dungeon = player.dungeon
    local size, width, height = dungeon.tile_size, love.graphics.getDimensions()
    local left, top = math.floor((player.x + 0.5) * size - width / zoom / 2), math.floor((player.y + 0.5) * size - height / zoom / 2)
    local view = { x = left - 2 * size, y = top - 2 * size, width = width / zoom + 2 * size, height = height / zoom + 2 * size }
    love.graphics.scale(zoom)
    love.graphics.translate(-left, -top)
    drawLayers(false, view)
    for _, door in ipairs(dungeon.doors) do
        if door.sprite and door.floor == player.floor and not player.opened[door] then drawLock(door) end
    end
    for _, object in ipairs(dungeon.objects) do
        if object ~= player.object then drawObject(object) end
    end
    drawObject(player.object)
    drawLayers(true, view)
    love.graphics.origin()
    love.graphics.setColor(0, 0, 0, 0.75)
    love.graphics.rectangle("fill", 0, 0, width, 36)
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(("Level %d    %s"):format(level, player.note), 12, 8)
end
