local status = obj.status or {}
local health = status.health or {}
local sync = status.sync or {}

-- A new child has no health until Argo CD has looked at it once.
if health.status == nil or health.status == "" then
  return { status = "Progressing", message = "" }
end

-- Only Healthy is held back, so that a failure shows even while the child is out of sync.
if health.status == "Healthy" and sync.status ~= "Synced" then
  return { status = "Progressing", message = "Waiting for the application to sync" }
end

return { status = health.status, message = health.message }
