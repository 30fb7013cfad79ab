local generation = (obj.metadata or {}).generation
local status = obj.status or {}
local conditions = status.conditions or {}

local synced = {}
for _, condition in ipairs(conditions) do
  if condition.type == "SecretSynced" then
    synced = condition
  end
end
local detail = synced.message ~= "" and synced.message or synced.reason

if generation ~= nil and status.lastGeneration ~= nil and status.lastGeneration ~= generation then
  return { status = "Progressing", message = "Waiting for the controller to see the latest spec" }
end

-- The reason can read Synced on a failure too, so only the status decides.
if synced.status == "False" then
  return { status = "Degraded", message = detail ~= "Synced" and detail or "The secret failed to sync" }
end

-- Older operators write no conditions, only the MAC of the data that they synced.
if synced.status == "True" or (#conditions == 0 and (status.secretMAC or "") ~= "") then
  return { status = "Healthy", message = detail or "" }
end

return { status = "Progressing", message = detail or "Waiting for the secret to sync" }
