-- These conditions have no status: being listed is the signal.
local errorTypes = {
  ComparisonError = true, InvalidSpecError = true, SyncError = true, DeletionError = true, UnknownError = true,
}

local annotations = (obj.metadata or {}).annotations or {}
local status = obj.status or {}
local health = (status.health or {}).status or ""
local operation = status.operationState or {}

local function messageOr(source, fallback)
  return source.message ~= "" and source.message or fallback
end

if annotations["argocd.argoproj.io/skip-reconcile"] == "true" then
  return { status = "Suspended", message = "Reconciliation is skipped by annotation" }
end
if health == "Suspended" then
  return { status = "Suspended", message = "The application is Suspended" }
end

if operation.phase == "Failed" or operation.phase == "Error" then
  return { status = "Degraded", message = messageOr(operation, "The last sync ended in phase " .. operation.phase) }
end

local errors = {}
for _, condition in ipairs(status.conditions or {}) do
  if errorTypes[condition.type or ""] then
    table.insert(errors, messageOr(condition, condition.type))
  end
end
if #errors > 0 then
  table.sort(errors)
  return { status = "Degraded", message = table.concat(errors, "; ") }
end
if health == "Degraded" then
  return { status = "Degraded", message = "The application is Degraded" }
end

if operation.phase == "Running" or operation.phase == "Terminating" then
  return { status = "Progressing", message = messageOr(operation, "The sync is " .. operation.phase) }
end
if health == "" then
  return { status = "Progressing", message = "Waiting for the application to report its health" }
end
if health ~= "Healthy" then
  return { status = "Progressing", message = "The application is " .. health }
end
if (status.sync or {}).status ~= "Synced" then
  return { status = "Progressing", message = "Waiting for the application to sync" }
end

return { status = "Healthy", message = "" }
