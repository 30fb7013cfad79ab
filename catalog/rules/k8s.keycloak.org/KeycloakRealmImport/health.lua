local conditions = {}
for _, condition in ipairs((obj.status or {}).conditions or {}) do
  conditions[condition.type or ""] = condition
end

-- Early operators write booleans, later ones strings.
local function isTrue(condition)
  return condition ~= nil and (condition.status == "True" or condition.status == true)
end

local function detail(condition)
  return condition ~= nil and condition.message ~= "" and condition.message
end

if isTrue(conditions.HasErrors) then
  return { status = "Degraded", message = detail(conditions.HasErrors) or "The import has errors" }
end

if isTrue(conditions.Started) then
  return { status = "Progressing", message = detail(conditions.Started) or "The import is running" }
end

if isTrue(conditions.Done) then
  return { status = "Healthy", message = detail(conditions.Done) or "" }
end

-- While all three are false, Done says what the operator is waiting for.
return { status = "Progressing", message = detail(conditions.Done) or "Waiting for the import to start" }
