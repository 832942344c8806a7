package cards

import (
	"encoding/json"
	"io"
)

type object = map[string]any

// WriteJSONSchema writes the JSON Schema of one effect. It checks an effect's
// shape; only Compile checks its expressions.
func WriteJSONSchema(out io.Writer) error {
	effect := objectSchema("One rule of Freedom in the Galaxy.", effectKeys)
	keys := effect["properties"].(object)
	keys["on"].(object)["enum"] = append([]string{"while"}, hookNames(Triggers())...)
	keys["when"].(object)["items"] = object{"enum": windowWords}

	condition := Param{"if", Truth, Optional, "It is skipped when this is false."}
	var operations []object
	for _, o := range Operations {
		operations = append(operations, objectSchema(o.Doc, append([]Param{condition}, o.Params...)))
	}
	effect["$schema"], effect["title"] = "https://json-schema.org/draft/2020-12/schema", "Effect"
	effect["$defs"] = object{
		"operation": object{"anyOf": operations},
		"branch": objectSchema("One option of `choose`, or one range of `roll`.", []Param{
			condition, {"label", AText, Optional, "What the player picks."},
			{"from", Number, Optional, "The lowest die."}, {"to", Number, Optional, "The highest die."},
			{"do", ABlock, Optional, "The operations."},
		}),
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", " ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(effect)
}

func objectSchema(doc string, params []Param) object {
	properties, required := object{}, []string{}
	for _, p := range params {
		value := sortSchema(p.Sort)
		value["description"], properties[p.Name] = p.Doc, value
		if p.Default == Required {
			required = append(required, p.Name)
		}
	}
	return object{"description": doc, "type": "object", "properties": properties, "required": required, "additionalProperties": false}
}

func sortSchema(s Sort) object {
	if items := map[Sort]string{ABlock: "#/$defs/operation", ABranches: "#/$defs/branch", AnEffects: "#"}[s]; items != "" {
		return object{"type": "array", "items": object{"$ref": items}}
	}
	switch {
	case s == AText:
		return object{"type": "string"}
	case s == AText|Many:
		return object{"type": "array"}
	case s == Truth:
		return object{"type": []string{"string", "boolean"}}
	case s.many():
		return object{"type": []string{"string", "integer", "array"}}
	case s >= ACounter && s.Words() != nil: // These must be named outright.
		return object{"enum": settings(s)}
	}
	return object{"type": []string{"string", "integer"}}
}
