-- Bat and ball, to five points: the computer on the right against a player model on the left.
--   lua5.4 paddles.lua              serves Brood
--   lua5.4 paddles.lua watch FILE   shows a match in the terminal, with the traits of a Lua export
--   lua5.4 paddles.lua score FILE SEED...   prints the computer's lead in each
local WIDTH, HEIGHT, POINTS, LONGEST = 48, 16, 5, 4000
local MODEL = { speed = 0.45, reach = 2.0, foresight = 0.4, slice = 0.3, waiting = "follow" }

-- Where a ball that bounces between the walls will be.
local function fold(y)
  y = y % (2 * HEIGHT)
  return y > HEIGHT and 2 * HEIGHT - y or y
end

local function steer(paddle, ball)
  local traits, target = paddle.traits, paddle.y
  local ticks = (paddle.x - ball.x) / ball.dx
  if ticks > 0 then
    local edge = traits.slice * traits.reach * (ball.y > HEIGHT / 2 and 1 or -1)
    target = fold(ball.y + ball.dy * ticks * traits.foresight) + edge + paddle.error
  elseif traits.waiting ~= "still" then
    target = traits.waiting == "centre" and HEIGHT / 2 or ball.y
  end
  paddle.y = paddle.y + math.max(-traits.speed, math.min(traits.speed, target - paddle.y))
end

local function serve(way)
  return { x = WIDTH / 2, y = math.random() * HEIGHT, dx = way, dy = math.random() - 0.5 }
end

local function play(traits, seed, draw)
  math.randomseed(seed)
  local left = { x = 0, y = HEIGHT / 2, error = 0, points = 0, traits = MODEL }
  local right = { x = WIDTH, y = HEIGHT / 2, error = 0, points = 0, traits = traits }
  local ball, ticks = serve(1), 0
  while math.max(left.points, right.points) < POINTS and ticks < LONGEST do
    ticks = ticks + 1
    steer(left, ball)
    steer(right, ball)
    ball.x, ball.y = ball.x + ball.dx, ball.y + ball.dy
    if ball.y < 0 or ball.y > HEIGHT then
      ball.y, ball.dy = fold(ball.y), -ball.dy
    end
    if ball.x <= 0 or ball.x >= WIDTH then
      local own, other = left, right
      if ball.x > 0 then own, other = right, left end
      local off = (ball.y - own.y) / own.traits.reach
      if math.abs(off) <= 1 then
        ball.x, ball.dx, ball.dy = own.x, -ball.dx * 1.12, off * 1.3
      else
        other.points = other.points + 1
        ball = serve(own == left and -1 or 1)
      end
      other.error = 2 * math.random() - 1
    end
    if draw then draw(left, right, ball) end
  end
  return { lead = right.points - left.points, won = right.points == POINTS, ticks = ticks }
end

local function draw(left, right, ball)
  local rows = { ("\27[H  player %d   computer %d"):format(left.points, right.points) }
  for y = 0, HEIGHT do
    local function bat(paddle) return math.abs(y - paddle.y) <= paddle.traits.reach and "#" or " " end
    local x = math.max(0, math.min(WIDTH, math.floor(ball.x)))
    local mark = math.floor(ball.y + 0.5) == y and "o" or " "
    rows[#rows + 1] = bat(left) .. (" "):rep(x) .. mark .. (" "):rep(WIDTH - x) .. bat(right)
  end
  print(table.concat(rows, "\n"))
  os.execute("sleep 0.03")
end

if arg[1] == "watch" then
  io.write("\27[2J")
  play(dofile(arg[2]), os.time(), draw)
elseif arg[1] == "score" then
  for i = 3, #arg do print(play(dofile(arg[2]), math.tointeger(arg[i])).lead) end
else
  local json = require("dkjson")
  for line in io.lines() do
    local request = json.decode(line)
    print(json.encode({ id = request.id, metrics = play(request.genes, request.seed) }))
    io.flush()
  end
end
