-- The C library through LuaJIT's FFI. The helpers follow the conventions of goose.h, so they serve
-- for every function: a failure raises its message, and the collector frees the handles.
local ffi = require("ffi")

-- To ship a game, put the header and the library beside it, and change these paths.
local checkout = love.filesystem.getSource() .. "/../../.."
local file = ({ Windows = "goose.dll", OSX = "libgoose.dylib" })[ffi.os] or "libgoose.so"
local library = os.getenv("GOOSE_LIBRARY") or checkout .. "/target/release/" .. file
local header = assert(io.open(checkout .. "/goose-c/include/goose.h"))

-- The FFI has no preprocessor.
ffi.cdef((header:read("*a")
  :gsub("#ifdef __cplusplus.-#endif", "")
  :gsub("#define (GOOSE_[%w_]+) (%-?%d+)", "static const int %1 = %2;")
  :gsub("\n#[^\n]*", "")))
header:close()

local found, C = pcall(ffi.load, library)
if not found then error("run `cargo build --release -p goose-c` first: " .. C, 0) end

local goose = { C = C, checkout = checkout }

function goose.call(name, ...)
  if C["goose_" .. name](...) ~= C.GOOSE_OK then error(ffi.string(C.goose_last_error()), 0) end
end

local function call_with_outputs(name, inputs, ...)
  for _, output in ipairs({ ... }) do inputs[#inputs + 1] = output end
  goose.call(name, unpack(inputs))
end

-- goose.handle("rules", "rules_edition", "octal")
function goose.handle(kind, name, ...)
  local out = ffi.new("goose_" .. kind .. " *[1]")
  call_with_outputs(name, { ... }, out)
  return ffi.gc(out[0], C["goose_" .. kind .. "_free"])
end

-- goose.struct("state", "game_state", game)
function goose.struct(kind, name, ...)
  local out = ffi.new("goose_" .. kind)
  call_with_outputs(name, { ... }, out)
  return out
end

-- goose.int("game_deck", game)
function goose.int(name, ...)
  local out = ffi.new("int32_t[1]")
  call_with_outputs(name, { ... }, out)
  return out[0]
end

-- goose.list("goose_point", "layout_outline", layout, 19) gives an array from 0, and its length.
function goose.list(item, name, ...)
  local length = ffi.new("size_t[1]")
  call_with_outputs(name, { ... }, ffi.cast("void *", nil), 0, length)
  local capacity = tonumber(length[0]) + 1
  local buffer = ffi.new(item .. "[?]", capacity)
  call_with_outputs(name, { ... }, buffer, capacity, length)
  return buffer, tonumber(length[0])
end

-- goose.text("rules_name", rules)
function goose.text(name, ...)
  return ffi.string(goose.list("char", name, ...))
end

-- An events handle as a Lua list of { event = goose_event, sentence = string }.
function goose.read_events(events)
  local count, list = ffi.new("size_t[1]"), {}
  goose.call("events_count", events, count)
  for index = 0, tonumber(count[0]) - 1 do
    list[index + 1] = {
      event = goose.struct("event", "events_get", events, index),
      sentence = goose.text("events_tell", events, index, 0),
    }
  end
  return list
end

return goose
