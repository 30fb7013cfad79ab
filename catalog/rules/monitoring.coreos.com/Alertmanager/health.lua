if (obj.spec or {}).paused == true then
  return { status = "Suspended", message = "Reconciliation is paused" }
end

local generation = (obj.metadata or {}).generation
local conditions = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  conditions[condition.type or ""] = condition
end
local available, reconciled = conditions.Available or {}, conditions.Reconciled or {}

local function isStale(condition)
  return generation ~= nil and (condition.observedGeneration or generation) ~= generation
end

local function detail(condition)
  return condition.message ~= "" and condition.message or condition.reason ~= "" and condition.reason
end

if reconciled.status == "False" and not isStale(reconciled) then
  return { status = "Degraded", message = detail(reconciled) or "Reconciliation failed" }
end

if available.status == "False" and not isStale(available) then
  -- Also False at first start: never edited, and Available has not changed since it was reconciled.
  local downAt, reconciledAt = available.lastTransitionTime, reconciled.lastTransitionTime
  local isFirstStart = generation == 1 and not (downAt and reconciledAt and downAt > reconciledAt)
  return { status = isFirstStart and "Progressing" or "Degraded", message = detail(available) or "No pod is ready" }
end

if isStale(available) or isStale(reconciled) then
  return { status = "Progressing", message = "Waiting for the operator to see the latest spec" }
end

local message = detail(available) or detail(reconciled)
if available.status == "True" and reconciled.status == "True" then
  return { status = "Healthy", message = message or "" }
end

-- Includes Available=Degraded, which means only that some pods are not ready.
return { status = "Progressing", message = message or "Waiting for Available and Reconciled" }
