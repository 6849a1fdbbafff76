camera.mode = "fixed"
camera.pos = vec(1.45, 1.7, 3.9)
camera.subject = vec(1.45, 0.95, 0)

task.every(time.seconds(9), character.jump)
