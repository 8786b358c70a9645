-- The loop of scripts/demos/fire.rhai, a cell at a time. It draws into a table.
local W, H = 320, 204
local heat, air, screen, colors = {}, {}, {}, {}
for i = 0, W * (H + 4) do heat[i] = 0; air[i] = math.random(-5, 1); screen[i] = 0 end
for i = 0, 63 do colors[i] = 64 + i end
function frame()
  local heat, air, screen, colors = heat, air, screen, colors
  for i = W * 200, W * H - 1 do heat[i] = math.random(25, 83) end
  for i = 0, W * 200 - 1 do
    local below = i + 2 * W
    local mean = (heat[i + W] + heat[below - 1] + heat[below] + heat[below + 1] + air[i] + 1) // 4
    if mean < 0 then mean = 0 elseif mean > 63 then mean = 63 end
    heat[i] = mean
    screen[i] = colors[mean]
  end
end
