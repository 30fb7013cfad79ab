-- Ready=False also means "not yet". Only these reasons mean that waiting will not help.
local failureReasons = { InvalidSpec = true, ProvisioningFailed = true }

local generation = (obj.metadata or {}).generation
local status = obj.status or {}

local function isStale(observed)
  return generation ~= nil and observed ~= nil and observed ~= generation
end

local ready = {}
for _, condition in ipairs(status.conditions or {}) do
  if condition.type == "Ready" then
    ready = condition
  end
end

if isStale(status.observedGeneration) or isStale(ready.observedGeneration) then
  return { status = "Progressing", message = "Waiting for the controller to see the latest spec" }
end

if ready.status == "True" then
  return { status = "Healthy", message = ready.message }
end

local detail = ready.message
if detail == nil or detail == "" then
  detail = ready.reason
end

if ready.status == "False" and failureReasons[ready.reason or ""] then
  return { status = "Degraded", message = detail }
end

return { status = "Progressing", message = detail or "Waiting for the Ready condition" }
