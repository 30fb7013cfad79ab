local metadata, status = obj.metadata or {}, obj.status or {}
local generation, state = metadata.generation, status.state

local function isStale(condition)
  return generation ~= nil and condition.observedGeneration ~= nil and condition.observedGeneration ~= generation
end

local function detail(condition)
  return condition.message ~= "" and condition.message or condition.reason
end

local reconcile = (metadata.annotations or {})["kro.run/reconcile"]
if reconcile == "suspended" or reconcile == "disabled" then
  return { status = "Suspended", message = "Reconciliation is suspended by annotation" }
end

local conditions, pauses, stale = {}, {}, false
for _, condition in ipairs(status.conditions or {}) do
  conditions[condition.type or ""] = condition
  stale = stale or isStale(condition)
  if condition.reason == "ReconciliationSuspended" then
    table.insert(pauses, detail(condition))
  end
end
if #pauses > 0 then
  table.sort(pauses)
  return { status = "Suspended", message = pauses[1] }
end

local unmet, cause
for _, name in ipairs({ "InstanceManaged", "GraphResolved", "ResourcesReady", "Ready" }) do
  local condition = conditions[name]
  if condition ~= nil and condition.status ~= "True" and not isStale(condition) then
    if condition.status == "False" and (name == "InstanceManaged" or name == "GraphResolved") then
      return { status = "Degraded", message = detail(condition) or name .. " is False" }
    end
    unmet = unmet or detail(condition)
    cause = cause or condition.status == "False" and detail(condition)
  end
end

-- The state has no generation of its own, so the conditions date it.
local ready = conditions.Ready or {}
if (state == "FAILED" or state == "ERROR") and (not stale or ready.observedGeneration == generation) then
  return { status = "Degraded", message = cause or unmet or "The instance is in state " .. state }
end
if stale then
  return { status = "Progressing", message = "Waiting for the controller to see the latest spec" }
end
if state == "ACTIVE" and ready.status == "True" and (conditions.ResourcesReady or ready).status == "True" then
  return { status = "Healthy", message = detail(ready) or "" }
end

return { status = "Progressing", message = unmet or "Waiting for the instance to be ACTIVE and Ready" }
