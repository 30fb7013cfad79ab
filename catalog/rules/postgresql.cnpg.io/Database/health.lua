local generation = (obj.metadata or {}).generation
local status = obj.status or {}
local detail = status.message ~= "" and status.message or nil

-- observedGeneration advances only on success, so a current failure always looks stale.
if status.applied == false then
  return { status = "Degraded", message = detail or "The database could not be applied" }
end

if generation ~= nil and status.observedGeneration ~= nil and status.observedGeneration ~= generation then
  return { status = "Progressing", message = "Waiting for the operator to see the latest spec" }
end

if status.applied == true then
  return { status = "Healthy", message = detail or "The database is applied" }
end

return { status = "Progressing", message = detail or "Waiting for the database to be applied" }
