schema: 1
name: vaults past the longest page of a list are still found
# A page holds 100 at most. Whichever way a list is sorted, one of these is on the second.
resources:
  v001: {kind: vault, body: {display_name: "cf-{run}-v001"}}
  v002: {kind: vault, body: {display_name: "cf-{run}-v002"}}
  v003: {kind: vault, body: {display_name: "cf-{run}-v003"}}
  v004: {kind: vault, body: {display_name: "cf-{run}-v004"}}
  v005: {kind: vault, body: {display_name: "cf-{run}-v005"}}
  v006: {kind: vault, body: {display_name: "cf-{run}-v006"}}
  v007: {kind: vault, body: {display_name: "cf-{run}-v007"}}
  v008: {kind: vault, body: {display_name: "cf-{run}-v008"}}
  v009: {kind: vault, body: {display_name: "cf-{run}-v009"}}
  v010: {kind: vault, body: {display_name: "cf-{run}-v010"}}
  v011: {kind: vault, body: {display_name: "cf-{run}-v011"}}
  v012: {kind: vault, body: {display_name: "cf-{run}-v012"}}
  v013: {kind: vault, body: {display_name: "cf-{run}-v013"}}
  v014: {kind: vault, body: {display_name: "cf-{run}-v014"}}
  v015: {kind: vault, body: {display_name: "cf-{run}-v015"}}
  v016: {kind: vault, body: {display_name: "cf-{run}-v016"}}
  v017: {kind: vault, body: {display_name: "cf-{run}-v017"}}
  v018: {kind: vault, body: {display_name: "cf-{run}-v018"}}
  v019: {kind: vault, body: {display_name: "cf-{run}-v019"}}
  v020: {kind: vault, body: {display_name: "cf-{run}-v020"}}
  v021: {kind: vault, body: {display_name: "cf-{run}-v021"}}
  v022: {kind: vault, body: {display_name: "cf-{run}-v022"}}
  v023: {kind: vault, body: {display_name: "cf-{run}-v023"}}
  v024: {kind: vault, body: {display_name: "cf-{run}-v024"}}
  v025: {kind: vault, body: {display_name: "cf-{run}-v025"}}
  v026: {kind: vault, body: {display_name: "cf-{run}-v026"}}
  v027: {kind: vault, body: {display_name: "cf-{run}-v027"}}
  v028: {kind: vault, body: {display_name: "cf-{run}-v028"}}
  v029: {kind: vault, body: {display_name: "cf-{run}-v029"}}
  v030: {kind: vault, body: {display_name: "cf-{run}-v030"}}
  v031: {kind: vault, body: {display_name: "cf-{run}-v031"}}
  v032: {kind: vault, body: {display_name: "cf-{run}-v032"}}
  v033: {kind: vault, body: {display_name: "cf-{run}-v033"}}
  v034: {kind: vault, body: {display_name: "cf-{run}-v034"}}
  v035: {kind: vault, body: {display_name: "cf-{run}-v035"}}
  v036: {kind: vault, body: {display_name: "cf-{run}-v036"}}
  v037: {kind: vault, body: {display_name: "cf-{run}-v037"}}
  v038: {kind: vault, body: {display_name: "cf-{run}-v038"}}
  v039: {kind: vault, body: {display_name: "cf-{run}-v039"}}
  v040: {kind: vault, body: {display_name: "cf-{run}-v040"}}
  v041: {kind: vault, body: {display_name: "cf-{run}-v041"}}
  v042: {kind: vault, body: {display_name: "cf-{run}-v042"}}
  v043: {kind: vault, body: {display_name: "cf-{run}-v043"}}
  v044: {kind: vault, body: {display_name: "cf-{run}-v044"}}
  v045: {kind: vault, body: {display_name: "cf-{run}-v045"}}
  v046: {kind: vault, body: {display_name: "cf-{run}-v046"}}
  v047: {kind: vault, body: {display_name: "cf-{run}-v047"}}
  v048: {kind: vault, body: {display_name: "cf-{run}-v048"}}
  v049: {kind: vault, body: {display_name: "cf-{run}-v049"}}
  v050: {kind: vault, body: {display_name: "cf-{run}-v050"}}
  v051: {kind: vault, body: {display_name: "cf-{run}-v051"}}
  v052: {kind: vault, body: {display_name: "cf-{run}-v052"}}
  v053: {kind: vault, body: {display_name: "cf-{run}-v053"}}
  v054: {kind: vault, body: {display_name: "cf-{run}-v054"}}
  v055: {kind: vault, body: {display_name: "cf-{run}-v055"}}
  v056: {kind: vault, body: {display_name: "cf-{run}-v056"}}
  v057: {kind: vault, body: {display_name: "cf-{run}-v057"}}
  v058: {kind: vault, body: {display_name: "cf-{run}-v058"}}
  v059: {kind: vault, body: {display_name: "cf-{run}-v059"}}
  v060: {kind: vault, body: {display_name: "cf-{run}-v060"}}
  v061: {kind: vault, body: {display_name: "cf-{run}-v061"}}
  v062: {kind: vault, body: {display_name: "cf-{run}-v062"}}
  v063: {kind: vault, body: {display_name: "cf-{run}-v063"}}
  v064: {kind: vault, body: {display_name: "cf-{run}-v064"}}
  v065: {kind: vault, body: {display_name: "cf-{run}-v065"}}
  v066: {kind: vault, body: {display_name: "cf-{run}-v066"}}
  v067: {kind: vault, body: {display_name: "cf-{run}-v067"}}
  v068: {kind: vault, body: {display_name: "cf-{run}-v068"}}
  v069: {kind: vault, body: {display_name: "cf-{run}-v069"}}
  v070: {kind: vault, body: {display_name: "cf-{run}-v070"}}
  v071: {kind: vault, body: {display_name: "cf-{run}-v071"}}
  v072: {kind: vault, body: {display_name: "cf-{run}-v072"}}
  v073: {kind: vault, body: {display_name: "cf-{run}-v073"}}
  v074: {kind: vault, body: {display_name: "cf-{run}-v074"}}
  v075: {kind: vault, body: {display_name: "cf-{run}-v075"}}
  v076: {kind: vault, body: {display_name: "cf-{run}-v076"}}
  v077: {kind: vault, body: {display_name: "cf-{run}-v077"}}
  v078: {kind: vault, body: {display_name: "cf-{run}-v078"}}
  v079: {kind: vault, body: {display_name: "cf-{run}-v079"}}
  v080: {kind: vault, body: {display_name: "cf-{run}-v080"}}
  v081: {kind: vault, body: {display_name: "cf-{run}-v081"}}
  v082: {kind: vault, body: {display_name: "cf-{run}-v082"}}
  v083: {kind: vault, body: {display_name: "cf-{run}-v083"}}
  v084: {kind: vault, body: {display_name: "cf-{run}-v084"}}
  v085: {kind: vault, body: {display_name: "cf-{run}-v085"}}
  v086: {kind: vault, body: {display_name: "cf-{run}-v086"}}
  v087: {kind: vault, body: {display_name: "cf-{run}-v087"}}
  v088: {kind: vault, body: {display_name: "cf-{run}-v088"}}
  v089: {kind: vault, body: {display_name: "cf-{run}-v089"}}
  v090: {kind: vault, body: {display_name: "cf-{run}-v090"}}
  v091: {kind: vault, body: {display_name: "cf-{run}-v091"}}
  v092: {kind: vault, body: {display_name: "cf-{run}-v092"}}
  v093: {kind: vault, body: {display_name: "cf-{run}-v093"}}
  v094: {kind: vault, body: {display_name: "cf-{run}-v094"}}
  v095: {kind: vault, body: {display_name: "cf-{run}-v095"}}
  v096: {kind: vault, body: {display_name: "cf-{run}-v096"}}
  v097: {kind: vault, body: {display_name: "cf-{run}-v097"}}
  v098: {kind: vault, body: {display_name: "cf-{run}-v098"}}
  v099: {kind: vault, body: {display_name: "cf-{run}-v099"}}
  v100: {kind: vault, body: {display_name: "cf-{run}-v100"}}
  v101: {kind: vault, body: {display_name: "cf-{run}-v101"}}
steps:
  - {}
  - change:
      v001: {body: {display_name: "cf-{run}-first"}}
      v101: {body: {display_name: "cf-{run}-last"}}
    expect:
      plan:
        v001: {update: [display_name]}
        v101: {update: [display_name]}
      remote:
        v001: {display_name: "cf-{run}-first"}
        v101: {display_name: "cf-{run}-last"}
