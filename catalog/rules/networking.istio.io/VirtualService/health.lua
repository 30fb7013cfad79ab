-- The API spells the level ERROR, or 3 as a number. Old documentation spells it Error.
local errorLevels = { ERROR = true, Error = true, [3] = true }

local generation = (obj.metadata or {}).generation
local status = obj.status or {}

-- Istio may write a generation as a string.
local function isStale(observed)
  return generation ~= nil and observed ~= nil and tonumber(observed) ~= generation
end

local function detail(condition)
  return condition.message ~= "" and condition.message or condition.reason
end

local conditions, stale = {}, isStale(status.observedGeneration)
for _, condition in ipairs(status.conditions or {}) do
  conditions[condition.type or ""] = condition
  stale = stale or isStale(condition.observedGeneration)
end
local analysis, reconciled = conditions.PassedAnalysis or {}, conditions.Reconciled

local errors = {}
for _, item in ipairs(status.validationMessages or {}) do
  if errorLevels[item.level or ""] then
    local id = item.type or item
    table.insert(errors, detail(item) or (id.code or "Validation error") .. (id.name and " " .. id.name or ""))
  end
end
if analysis.status == "False" then
  table.insert(errors, detail(analysis) or "The analysis failed")
end

if #errors > 0 and not isStale(analysis.observedGeneration or status.observedGeneration) then
  return { status = "Degraded", message = table.concat(errors, "; ") }
end
if stale then
  return { status = "Progressing", message = "Waiting for the controller to see the latest spec" }
end
if reconciled ~= nil and reconciled.status ~= "True" then
  return { status = "Progressing", message = detail(reconciled) or "Waiting for the proxies" }
end

-- Status is off by default, so waiting for one would never end.
return { status = "Healthy", message = detail(reconciled or {}) or "" }
