-- Walks the dungeons of game.pack. That, its sheets, mortar.h and the library lie in this folder.
local ffi = require("ffi")

-- LuaJIT reads C, but not its preprocessor.
ffi.cdef((love.filesystem.read("mortar.h"):gsub("#ifdef __cplusplus.-#endif", ""):gsub("\n#[^\n]*", "")))
local libraries = { Linux = "libmortar.so", Windows = "mortar.dll", ["OS X"] = "libmortar.dylib" }
local mortar = ffi.load(love.filesystem.getSource() .. "/" .. libraries[love.system.getOS()])

local steps = { up = { 0, -1 }, right = { 1, 0 }, down = { 0, 1 }, left = { -1, 0 } }
local zoom, secondsForAStep = 2, 0.08
local pack, sheets, level

local function checked(call, ...)
    local message = ffi.new("char*[1]")
    local arguments = { ... }
    arguments[#arguments + 1] = message
    local result = call(unpack(arguments))
    return result ~= nil and result or error(ffi.string(ffi.gc(message[0], mortar.mortar_free_text)))
end

local function each(itemAt, owner)
    local index = -1
    return function()
        index = index + 1
        local item = itemAt(owner, index)
        return item ~= nil and item or nil
    end
end

local function holds(box, x, y)
    return x >= box.x and y >= box.y and x < box.x + box.width and y < box.y + box.height
end

local function enter(seed)
    local dungeon = ffi.gc(checked(mortar.mortar_generate, pack, seed), mortar.mortar_free_dungeon)
    level = { dungeon = dungeon, info = mortar.mortar_info_of(dungeon), doors = {}, objects = {}, keys = {}, spent = {},
              wait = 0, note = "Find the exit" }
    for key in each(mortar.mortar_key_at, dungeon) do
        level.spent[ffi.string(key.name)] = key.spent ~= 0
    end
    for door in each(mortar.mortar_door_at, dungeon) do
        table.insert(level.doors, { is = door, locked = door.lock[0] ~= nil, oneWay = door.way ~= mortar.MORTAR_BOTH_WAYS })
    end
    for object in each(mortar.mortar_object_at, dungeon) do
        if ffi.string(object.type) == "player" and not level.player then
            level.player, level.x, level.y, level.floor, level.room = object, object.box.x, object.box.y, object.floor, object.room
        else
            table.insert(level.objects, object)
        end
    end
end

-- Only doors in walls. Stairs are found by their objects.
local function doorAt(x, y)
    for _, door in ipairs(level.doors) do
        if door.is.side < mortar.MORTAR_UP and door.is.floor == level.floor and holds(door.is.box, x, y) then return door end
    end
end

local function unlock(door)
    local needed, index = {}, 0
    while door.is.lock[index] ~= nil do
        local name = ffi.string(door.is.lock[index])
        needed[name], index = (needed[name] or 0) + 1, index + 1
        if needed[name] > (level.keys[name] or 0) then
            level.note = "It takes: " .. name
            return false
        end
    end
    for name, count in pairs(needed) do
        level.keys[name] = level.keys[name] - (level.spent[name] and count or 0)
    end
    door.locked, level.note = false, "The door is open"
    return true
end

local function mayPass(door)
    if door.oneWay and level.room ~= door.is.from then
        level.note = "It opens from the other side"
        return false
    end
    if door.locked and not unlock(door) then return false end
    door.oneWay = door.oneWay and door.is.way == mortar.MORTAR_FORWARD
    return true
end

local function takeStairs(object)
    local door = level.doors[object.door + 1]
    level.room = object.room
    if not mayPass(door) then return end
    level.room = object.room == door.is.from and door.is.to or door.is.from
    level.floor = mortar.mortar_room_at(level.dungeon, level.room).floor
    level.note = ("Floor %d  %s"):format(level.floor, ffi.string(mortar.mortar_floor_of(level.dungeon, level.floor).name))
end

local function step(dx, dy)
    local x, y, info = level.x + dx, level.y + dy, level.info
    if x < 0 or y < 0 or x >= info.width or y >= info.height then return end
    local door = doorAt(x, y)
    local kinds = mortar.mortar_floor_of(level.dungeon, level.floor).map
    if mortar.mortar_kind_at(level.dungeon, kinds[y * info.width + x]).passable == 0 or door and not mayPass(door) then return end
    if door then
        level.room = holds(mortar.mortar_room_at(level.dungeon, door.is.to).box, x, y) and door.is.to or door.is.from
    end
    level.x, level.y = x, y
    for index = #level.objects, 1, -1 do
        local object = level.objects[index]
        local kind, name = ffi.string(object.type), ffi.string(object.name)
        local isHere = object.floor == level.floor and holds(object.box, x, y)
        if isHere and kind == "exit" then
            return enter((info.seed + 1) % 2 ^ 32)
        elseif isHere and object.door >= 0 then
            return takeStairs(object)
        elseif isHere and kind == "key" then
            level.keys[name], level.note = (level.keys[name] or 0) + 1, "You have found: " .. name
            table.remove(level.objects, index)
        end
    end
end

local function drawTile(tile, x, y, opacity)
    sheets[tile.sheet] = sheets[tile.sheet] or love.graphics.newImage(ffi.string(mortar.mortar_sheet_name(pack, tile.sheet)))
    local sheet, from = sheets[tile.sheet], tile.source
    local function sign(flip) return bit.band(tile.flips, flip) ~= 0 and -1 or 1 end
    local across, down, turned = sign(mortar.MORTAR_FLIP_ACROSS), sign(mortar.MORTAR_FLIP_DOWN), sign(mortar.MORTAR_FLIP_DIAGONAL) < 0
    sheets.quad:setViewport(from.x, from.y, from.width, from.height, sheet:getDimensions())
    love.graphics.setColor(1, 1, 1, tile.opacity * opacity)
    love.graphics.draw(sheet, sheets.quad, x + from.width / 2, y + from.height / 2, turned and math.pi / 2 or 0,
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

local function drawLayer(layer, view)
    local size = level.info.tile_size
    for index = 0, layer.visible ~= 0 and layer.tile_count - 1 or -1 do
        local tile = layer.tiles[index]
        if holds(view, tile.x, tile.y) and (layer.holds_locks == 0 or doorAt(tile.x / size, tile.y / size).locked) then
            drawTile(tile, tile.x, tile.y, layer.opacity)
        end
    end
end

local function drawObject(object)
    local door = ffi.string(object.type) == "locked door" and doorAt(object.box.x, object.box.y)
    if object.sprite ~= nil and (not door or door.locked) then
        drawSprite(object.sprite, object.sprite.x, object.sprite.y, object.sprite_width, object.sprite_height, object.rotation)
    end
end

-- A lock has a sprite only if no layer and no object shows it.
local function drawLock(door)
    local size = level.info.tile_size
    for y = door.box.y, door.sprite ~= nil and door.box.y + door.box.height - 1 or -1 do
        for x = door.box.x, door.box.x + door.box.width - 1 do
            drawSprite(door.sprite, x * size, y * size, size, size, 0)
        end
    end
end

function love.load(arguments)
    love.graphics.setDefaultFilter("nearest")
    love.graphics.setNewFont(18)
    local bytes = love.filesystem.read("game.pack")
    pack = ffi.gc(checked(mortar.mortar_open_with_floors, bytes, #bytes), mortar.mortar_close)
    sheets = { quad = love.graphics.newQuad(0, 0, 1, 1, 1, 1) }
    enter(tonumber(arguments[1]) or os.time() % 100000)
end

function love.keypressed(key)
    if steps[key] then
        step(unpack(steps[key]))
        level.wait = 2 * secondsForAStep
    end
end

function love.update(seconds)
    level.wait = level.wait - seconds
    for key, by in pairs(steps) do
        if level.wait <= 0 and love.keyboard.isDown(key) then
            step(unpack(by))
            level.wait = secondsForAStep
        end
    end
end

function love.draw()
    local size, width, height = level.info.tile_size, love.graphics.getDimensions()
    local left, top = math.floor((level.x + 0.5) * size - width / zoom / 2), math.floor((level.y + 0.5) * size - height / zoom / 2)
    love.graphics.scale(zoom)
    love.graphics.translate(-left, -top)
    local function layerAt(dungeon, index) return mortar.mortar_floor_layer_at(dungeon, level.floor, index) end
    local view = { x = left - 2 * size, y = top - 2 * size, width = width / zoom + 2 * size, height = height / zoom + 2 * size }
    for layer in each(layerAt, level.dungeon) do
        if layer.overhead == 0 then drawLayer(layer, view) end
    end
    for _, door in ipairs(level.doors) do
        if door.locked and door.is.floor == level.floor then drawLock(door.is) end
    end
    for _, object in ipairs(level.objects) do
        if object.floor == level.floor then drawObject(object) end
    end
    drawSprite(level.player.sprite, level.x * size, level.y * size, level.player.sprite_width, level.player.sprite_height, 0)
    for layer in each(layerAt, level.dungeon) do
        if layer.overhead ~= 0 then drawLayer(layer, view) end
    end
    love.graphics.origin()
    love.graphics.setColor(0, 0, 0, 0.75)
    love.graphics.rectangle("fill", 0, 0, width, 36)
    love.graphics.setColor(1, 1, 1)
    love.graphics.print(("Seed %d    %s"):format(level.info.seed, level.note), 12, 8)
end
