<configuration>
  <appender name="WARNINGS" class="ch.qos.logback.core.FileAppender">
    <file>warnings.txt</file>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%msg %ex{4}${vmod.recordEnd:-}</pattern>
    </encoder>
  </appender>
  <!-- It reports that the Module Manager cannot be started, which the driver sees to. -->
  <logger name="VASSAL.launch.ModuleManagerUpdateHelper" level="off"/>
  <root level="warn">
    <appender-ref ref="WARNINGS"/>
  </root>
</configuration>
