-- Collect first and decide afterwards, so that the order of conditions cannot matter.
local ready, synced = {}, {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  if condition.type == "Ready" then
    ready = condition
  elseif condition.type == "Synced" then
    synced = condition
  end
end

local function explain(condition, fallback)
  if condition.message ~= nil and condition.message ~= "" then
    return condition.message
  end
  return condition.reason or fallback
end

-- A resource whose update was refused can still be Ready in its previous form.
if synced.status == "False" then
  return { status = "Degraded", message = explain(synced, "Could not sync with the provider") }
end

if ready.status ~= "True" then
  return { status = "Progressing", message = explain(ready, "Waiting for the Ready condition") }
end

if synced.status ~= "True" then
  return { status = "Progressing", message = explain(synced, "Waiting for the Synced condition") }
end

return { status = "Healthy", message = "" }
