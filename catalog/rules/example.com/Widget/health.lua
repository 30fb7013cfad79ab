local spec = obj.spec or {}
local status = obj.status or {}

-- Paused comes first: a controller that is paused leaves its last phase behind.
if spec.paused == true then
  return { status = "Suspended", message = "Paused" }
end

if status.phase == "Ready" then
  return { status = "Healthy", message = "" }
end

if status.phase == "Failed" then
  return { status = "Degraded", message = status.reason or "Failed without a reason" }
end

if status.phase == nil then
  return { status = "Progressing", message = "Waiting for the controller to report a phase" }
end

-- A phase that this rule does not know must never read as Healthy.
return { status = "Progressing", message = "Phase is " .. tostring(status.phase) }
