def sweep_flags(service):
    return [flag for flag in service.flags if flag != "--live"]
