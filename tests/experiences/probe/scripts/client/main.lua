-- Says what a console's controller does. tests/ports/n64/test_rom.py adds the sound and the long module.

audio.play("tone", {loop = true})

for button in ("abcdlr"):gmatch(".") do
    input.bind(button, button)
    input.on(button, function() print(button) end)
end

repeat task.wait() until select(2, input.move()) == 1
print("forward")
repeat task.wait() until input.look() < 0
print("look")
print("typed", ui.prompt_text{})
