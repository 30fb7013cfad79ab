local status = obj.status or {}
local detail = status.message ~= "" and status.message

if status.phase == "Unavailable" then
  return { status = "Degraded", message = detail or "The location is unavailable" }
end

if status.phase == "Available" then
  return { status = "Healthy", message = detail or "" }
end

if status.phase == nil or status.phase == "" then
  return { status = "Progressing", message = detail or "Waiting for Velero to validate the location" }
end

return { status = "Progressing", message = detail or "Phase is " .. tostring(status.phase) }
