function love.conf(game)
    game.window.title = "A dungeon by Mortar"
    game.window.width, game.window.height, game.window.resizable = 960, 600, true
    game.modules.audio = false
end
