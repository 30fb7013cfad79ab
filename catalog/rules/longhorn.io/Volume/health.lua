local status = obj.status or {}

local function nonEmpty(text)
  return text ~= "" and text or nil
end

local unscheduled, restoreFailure, restoring
for _, condition in ipairs(status.conditions or {}) do
  local detail = nonEmpty(condition.message) or nonEmpty(condition.reason)
  if condition.reason == "RestoreFailure" then
    restoreFailure = detail
  elseif condition.reason == "RestoreInProgress" then
    restoring = detail
  -- Older releases spell the type in lower case.
  elseif (condition.type == "Scheduled" or condition.type == "scheduled") and condition.status == "False" then
    unscheduled = detail or "Replicas cannot be scheduled"
  end
end

local state, robustness = nonEmpty(status.state), nonEmpty(status.robustness) or "unknown"
local summary = "Volume is " .. (state or "waiting for a state") .. ", robustness " .. robustness

local failure = restoreFailure or unscheduled
if failure or robustness == "faulted" or robustness == "degraded" then
  return { status = "Degraded", message = failure and summary .. ": " .. failure or summary }
end

if restoring then
  return { status = "Progressing", message = summary .. ": " .. restoring }
end

-- An idle volume is detached, and its robustness is unknown.
if state == "detached" or (state == "attached" and robustness == "healthy") then
  return { status = "Healthy", message = summary }
end

return { status = "Progressing", message = summary }
