local generation = (obj.metadata or {}).generation
local spec, status = obj.spec or {}, obj.status or {}

local function nonEmpty(text)
  return text ~= "" and text or nil
end

local function progressing(message)
  return { status = "Progressing", message = message }
end

if spec.paused == true or spec.shutdown == true then
  return { status = "Suspended", message = spec.paused and "Paused by spec.paused" or "Stopped by spec.shutdown" }
end

if generation ~= nil and status.observedGeneration ~= nil and status.observedGeneration ~= generation then
  return progressing("Waiting for the operator to see the latest spec")
end

local resizing, proxyDown
for _, condition in ipairs(status.conditions or {}) do
  local detail = nonEmpty(condition.message) or nonEmpty(condition.reason)
  if condition.type == "PersistentVolumeResizing" and condition.status == "True" then
    resizing = detail or "A volume is being resized"
  elseif condition.type == "ProxyAvailable" and condition.status == "False" then
    proxyDown = detail or "The proxy is not available"
  end
end
if resizing or proxyDown then
  return progressing(resizing or proxyDown)
end

if #(status.instances or {}) == 0 then
  return progressing("Waiting for the operator to report instances")
end

local reported = {}
for _, set in ipairs(status.instances) do
  reported[set.name or ""] = set
end

-- The spec has the wanted count: status.instances[].replicas counts only the pods that exist.
for position, set in ipairs(spec.instances or status.instances) do
  -- The operator names an unnamed set by its position: 00, 01 and so on.
  local name = nonEmpty(set.name) or (position <= 10 and "0" or "") .. (position - 1)
  local counts, wanted = reported[name] or {}, set.replicas or 1
  local ready, updated = counts.readyReplicas or 0, counts.updatedReplicas or 0
  if ready ~= wanted or updated ~= wanted then
    return progressing("Instance set " .. name .. ": " .. ready .. " ready and " .. updated .. " updated, " .. wanted .. " wanted")
  end
end

if #status.instances > #(spec.instances or status.instances) then
  return progressing("Waiting for an old instance set to be removed")
end

return { status = "Healthy", message = "Every instance is ready and up to date" }
