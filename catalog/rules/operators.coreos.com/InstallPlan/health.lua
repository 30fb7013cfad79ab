local status = obj.status or {}

local function nonEmpty(text)
  return text ~= "" and text or nil
end

-- The phase lags behind an approval, so it alone does not show a pause.
if status.phase == "RequiresApproval" and not (obj.spec or {}).approved then
  return { status = "Suspended", message = "Waiting for approval: set spec.approved to true" }
end

local failed = {}
for _, condition in ipairs(status.conditions or {}) do
  if condition.status == "False" then
    failed[condition.type or ""] = condition
  end
end

local failure = failed.Resolved or failed.Installed
if failure or status.phase == "Failed" then
  failure = failure or {}
  local detail = nonEmpty(failure.message) or nonEmpty(failure.reason) or nonEmpty(status.message)
  return { status = "Degraded", message = detail or "The install plan failed" }
end

if status.phase == "Complete" then
  return { status = "Healthy", message = "Complete" }
end

local detail = nonEmpty(status.message) or nonEmpty(status.phase)
return { status = "Progressing", message = detail or "Waiting for OLM to plan the installation" }
