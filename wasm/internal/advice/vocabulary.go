package advice

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"

	"github.com/whygreen/whygreen/wasm/internal/manifest"
)

// The words in which controllers commonly report, whatever the kind.
var (
	phaseKeys = []string{"phase", "state", "status", "health", "result"}

	failureWord = regexp.MustCompile(`(?i)fail|error|degraded|(\bf|(?-i:F))ault(ed)?\b|unhealthy|invalid|crash|broken|stalled|timeout|exceeded|denied|refused|rejected|cannot|unable|unknown .`)
	noFailure   = regexp.MustCompile(`(?i)(\bno|(?-i:No)|without)[ _-]?(error|fail|fault)|with (a )?timeout|timeout of|failover`)
	doneWord    = regexp.MustCompile(`Available|Complete|Succe|Ready`)
	haltedWord  = regexp.MustCompile(`Abort|Cancel|Disabled|Stop|Pause|Suspend|Skip|Block|Stuck|Limit`)
	successWord = regexp.MustCompile(`(?i)^(ready|healthy|available|active|running|serving|succeeded|success(ful)?|completed?|bound|ok|deployed|established|provisioned|synced|online|up)$`)
	workingWord = regexp.MustCompile(`(?i)^(pending|progressing|reconciling|provisioning|creating|updating|upgrading|installing|initiali[sz]ing|` +
		`deploying|starting|scaling|syncing|issuing|restoring|migrating|processing|building|applying|waiting\w*|outofsync|(\w*[a-z_ -])?in[ _-]?progress)$`)

	// goodCondition is a type that is True when all is well, and badCondition one that is True when it is not.
	goodCondition = regexp.MustCompile(`^(Ready|Available|Healthy|Synced|Succeeded|Reconciled|Established|Programmed|Accepted)$`)
	badCondition  = regexp.MustCompile(`(Degraded|Stalled|Failing|Failed|Failure|Errors?)$|^Failed[A-Z]`)
	negated       = regexp.MustCompile(`No[nt]?[A-Z]`)
)

func namesFailure(text string) bool {
	return failureWord.MatchString(noFailure.ReplaceAllString(text, ""))
}

var camelWord = regexp.MustCompile(`[A-Z][a-z]+`)

// namesWork also takes a reason such as ClusterCreating.
func namesWork(reason string) bool {
	return workingWord.MatchString(reason) || !negated.MatchString(reason) && !haltedWord.MatchString(reason) && slices.ContainsFunc(camelWord.FindAllString(reason, 10), workingWord.MatchString)
}

var (
	statusConditions = manifest.Path{"status", "conditions"}
	generationPath   = manifest.Path{"metadata", "generation"}
	observedPath     = manifest.Path{"status", "observedGeneration"}
)

// condition is an entry of a list of conditions. Its status is "True" or "False" for a boolean too.
type condition struct {
	path                 manifest.Path
	kind, status, reason string
}

func (c condition) isBadType() bool {
	return badCondition.MatchString(c.kind) && !negated.MatchString(c.kind)
}

// maxConditions bounds the variants that one list gives rise to.
const maxConditions = 20

func conditionsAt(resource manifest.Resource, list manifest.Path) []condition {
	var conditions []condition
	items := manifest.GetList(resource.Value, list...)
	for i, item := range items[:min(len(items), maxConditions)] {
		c := condition{list.To(i), manifest.GetString(item, "type"), manifest.GetString(item, "status"), manifest.GetString(item, "reason")}
		if flag, ok := manifest.Get(item, "status").(bool); ok {
			c.status = map[bool]string{true: "True", false: "False"}[flag]
		}
		conditions = append(conditions, c)
	}
	return conditions
}

// wholeNumber also reads the strings in which some operators keep a generation.
func wholeNumber(value any) (int64, bool) {
	text := manifest.GetString(value)
	if number, ok := value.(json.Number); ok {
		text = number.String()
	}
	number, err := strconv.ParseInt(text, 10, 64)
	return number, err == nil
}

func asNumber(number int64) json.Number { return json.Number(strconv.FormatInt(number, 10)) }

func isEmpty(value any) bool {
	fields, isMap := value.(map[string]any)
	items, isList := value.([]any)
	return value == nil || isMap && len(fields) == 0 || isList && len(items) == 0
}
