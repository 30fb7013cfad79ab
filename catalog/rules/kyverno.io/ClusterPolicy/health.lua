-- The boolean status.ready is deprecated and gets cleared, so only the condition decides.
local ready = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  if condition.type == "Ready" then
    ready = condition
  end
end
local detail = ready.message ~= "" and ready.message or ready.reason

if ready.status == "False" and ready.reason == "Failed" then
  return { status = "Degraded", message = detail }
end
if ready.status == "True" and ready.reason == "Succeeded" then
  return { status = "Healthy", message = detail }
end

return { status = "Progressing", message = detail or "Waiting for the Ready condition" }
