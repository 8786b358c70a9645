-- The loop of scripts/demos/life.rhai, a cell at a time. It draws into a table.
local W, H = 320, 200
local cells, next_cells, screen = {}, {}, {}
for i = 1, W * H do cells[i] = math.random(0, 1); next_cells[i] = 0; screen[i] = 0 end
function frame()
  local now, new, screen = cells, next_cells, screen
  for y = 0, H - 1 do
    local up, row, down = (y - 1) % H * W, y * W, (y + 1) % H * W
    for x = 1, W do
      local left, right = x == 1 and W or x - 1, x == W and 1 or x + 1
      local n = now[up + left] + now[up + x] + now[up + right] + now[row + left]
        + now[row + right] + now[down + left] + now[down + x] + now[down + right]
      local lives = (n == 3 or n == 2 and now[row + x] == 1) and 1 or 0
      new[row + x] = lives
      screen[row + x] = lives * 10
    end
  end
  cells, next_cells = new, now
end
