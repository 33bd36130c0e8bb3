-- The rules of play, with keys, one-way doors and stairs.
local Player = {}
Player.__index = Player

function Player.holds(box, x, y)
    return x >= box.x and y >= box.y and x < box.x + box.width and y < box.y + box.height
end

function Player.new(dungeon)
    for _, object in ipairs(dungeon.objects) do
        if object.type == "player" then
            return setmetatable({ dungeon = dungeon, object = object, x = object.box.x, y = object.box.y, floor = object.floor,
                                  room = object.room, keys = {}, opened = {}, taken = {}, note = "Find the exit" }, Player)
        end
    end
end

function Player:passes(door)
    if self.room ~= door.from and (door.way == "forward" or door.way == "shortcut" and not self.opened[door]) then
        self.note = "It opens from the other side"
        return false
    end
    local needed = {}
    for _, name in ipairs(self.opened[door] and {} or door.lock) do
        needed[name] = (needed[name] or 0) + 1
        if needed[name] > (self.keys[name] or 0) then
            self.note = "It takes: " .. table.concat(door.lock, ", ")
            return false
        end
    end
    for name, count in pairs(needed) do
        self.keys[name] = self.keys[name] - (self.dungeon.keys[name].spent and count or 0)
    end
    self.opened[door] = true
    return true
end

function Player:takeWhatIsHere()
    for _, object in ipairs(self.dungeon.objects) do
        local isHere = object.floor == self.floor and Player.holds(object.box, self.x, self.y)
        local key = object.type == "key" and not self.taken[object] and self.dungeon.keys[object.name]
        if object.type == "exit" and isHere then
            self.hasWon = true
        elseif key and (isHere or key.taken_on_entering and object.room == self.room) then
            self.taken[object], self.keys[object.name] = true, (self.keys[object.name] or 0) + 1
            self.note = "You have found: " .. object.name
        end
    end
end

function Player:step(dx, dy)
    local dungeon, x, y = self.dungeon, self.x + dx, self.y + dy
    local door = dungeon:doorAt(x, y, self.floor)
    if not dungeon:kindAt(x, y, self.floor).passable or door and not self:passes(door) then return end
    self.x, self.y = x, y
    if door and (door.side == "up" or door.side == "down") then
        self.room = self.room == door.from and door.to or door.from
        self.floor = dungeon.rooms[self.room].floor
        self.note = ("Floor %d  %s"):format(self.floor, dungeon.floors[self.floor].name)
    elseif not door then
        -- Only beyond a door, so that nobody is caught within one that is one-way.
        self.room = select(2, dungeon:roomAt(x, y, self.floor))
    end
    self:takeWhatIsHere()
end

return Player
