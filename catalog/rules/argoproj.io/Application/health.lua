local health = (obj.status or {}).health or {}

-- A new child has no health until Argo CD has looked at it once.
if health.status == nil or health.status == "" then
  return { status = "Progressing", message = "" }
end

return { status = health.status, message = health.message }
