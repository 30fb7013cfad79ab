local generation = (obj.metadata or {}).generation

local ready = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  if condition.type == "Ready" then
    ready = condition
  end
end
local detail = ready.message ~= "" and ready.message or ready.reason

if generation ~= nil and ready.observedGeneration ~= nil and ready.observedGeneration ~= generation then
  return { status = "Progressing", message = "Waiting for the controller to see the latest spec" }
end

-- Only Error is final: the operator is still working on Info, and retries a Warning.
if ready.status == "False" and ready.severity == "Error" then
  return { status = "Degraded", message = detail or "Ready is False with severity Error" }
end
if ready.status == "True" then
  return { status = "Healthy", message = detail or "" }
end

return { status = "Progressing", message = detail or "Waiting for the Ready condition" }
