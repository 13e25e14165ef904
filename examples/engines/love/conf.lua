function love.conf(t)
  t.window.title = "The Game of the Goose"
  t.window.width, t.window.height = 1280, 760
  t.window.resizable = true
  t.window.highdpi = true
  t.window.msaa = 4
  t.modules.audio, t.modules.sound, t.modules.joystick, t.modules.physics = false, false, false, false
end
